import { sql } from 'kysely';
import type { Db } from '../../platform/db/schema';
import { HttpError } from '../../platform/http/errors';
import type { EnquiryRow } from '../tables';

/** Takes the lock that the intake takes, and reads the enquiry as whoever held that lock has left it. */
export async function lockEnquiry(transaction: Db, id: string): Promise<EnquiryRow> {
  await sql`select lock_contact(phone, email) from enquiries where id = ${id}`.execute(transaction);
  const enquiry = await transaction
    .selectFrom('enquiries')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirst();
  if (!enquiry) throw new HttpError(404, 'There is no such enquiry. It may have been erased.');
  return enquiry;
}
