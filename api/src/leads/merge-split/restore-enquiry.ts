import type { Account } from '@parkota/api-contract';
import { sql } from 'kysely';
import type { Context } from '../../platform/context';
import { recordOf } from '../records';
import { notifyOfEnquiry } from '../../messages/queue';
import { recordEvents } from '../desk/history';
import { lockEnquiry } from './lock-enquiry';
import { summariseLead } from './summarise-lead';

/** Takes an enquiry out of Spam, and answers with the id of the lead that it joins. Doing it twice does no harm. */
export function restoreEnquiry(context: Context, id: string, account: Account): Promise<number> {
  return context.db.transaction().execute(async (transaction) => {
    const enquiry = await lockEnquiry(transaction, id);
    if (enquiry.leadId !== null) return enquiry.leadId;

    // It joins as if it had just come: nobody has seen it, so it reopens a lead that was closed meanwhile.
    const sent = recordOf('enquiries', { ...enquiry, createdAt: null });
    const { leadId } = await transaction
      .selectNoFrom(sql<number>`join_lead(${sent})`.as('leadId'))
      .executeTakeFirstOrThrow();
    await transaction
      .updateTable('enquiries')
      .set({ leadId, spamReason: null })
      .where('id', '=', id)
      .execute();
    await summariseLead(transaction, leadId);
    await recordEvents(transaction, leadId, account, [{ kind: 'restored' }]);
    await notifyOfEnquiry(transaction, context, id);
    return leadId;
  });
}
