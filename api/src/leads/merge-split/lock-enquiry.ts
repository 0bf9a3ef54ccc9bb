import type { Db } from '../../platform/db/schema';
import { HttpError } from '../../platform/http/errors';
import { pauseIntake } from '../intake/take-enquiries';
import type { EnquiryRow } from '../tables';

/** Pauses the intake, and reads the enquiry as whoever came before has left it. */
export async function lockEnquiry(transaction: Db, id: string): Promise<EnquiryRow> {
  await pauseIntake(transaction);
  const enquiry = await transaction
    .selectFrom('enquiries')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirst();
  if (!enquiry) throw new HttpError(404, 'There is no such enquiry. It may have been erased.');
  return enquiry;
}
