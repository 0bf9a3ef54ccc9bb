import type { Account } from '@parkota/api-contract';
import type { Db } from '../../platform/db/schema';
import { recordEvents } from '../history';
import { takeEnquiry } from '../intake/take-enquiries';
import { lockEnquiry } from './lock-enquiry';
import { takeIn } from './take-out';

/** Takes an enquiry out of Spam, and answers with the id of the lead that it joins. Doing it twice does no harm. */
export async function restoreEnquiry(transaction: Db, id: string, account: Account): Promise<number> {
  const enquiry = await lockEnquiry(transaction, id);
  if (enquiry.leadId !== null) return enquiry.leadId;

  // It goes through the intake again, as if it had just come: so it reopens a lead that was closed meanwhile.
  const history = await transaction
    .deleteFrom('leadEvents')
    .where('enquiryId', '=', id)
    .returningAll()
    .execute();
  await transaction.deleteFrom('enquiries').where('id', '=', id).execute();
  const { leadId } = await takeEnquiry(transaction, {
    enquiry: { ...enquiry, spamReason: null },
    reopens: true,
    isNews: true,
  });
  if (leadId === null) throw new Error('An enquiry that is not spam joined no lead.');
  if (history.length > 0) await transaction.insertInto('leadEvents').values(history).execute();
  await takeIn(transaction, leadId, id);
  await recordEvents(transaction, leadId, account, [{ kind: 'restored', enquiryId: id }]);
  return leadId;
}
