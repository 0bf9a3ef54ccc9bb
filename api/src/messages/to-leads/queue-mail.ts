import type { Account, DeliveryKind, FilledMessage, MessageToLeads } from '@parkota/api-contract';
import { sql, type SqlBool } from 'kysely';
import { lockLeads } from '../../leads/desk/lock-leads';
import { recordHistory, type Actor } from '../../leads/history';
import type { Context } from '../../platform/context';
import type { Db } from '../../platform/db/schema';
import { HttpError } from '../../platform/http/errors';
import type { Jobs } from '../../platform/jobs/jobs';
import { readMail } from '../mail/settings';
import { queueDeliveries } from '../queue';
import { compose } from './compose';
import type { Words } from './fill-in';
import { mailboxOf } from './recipients';

export interface MailToLead extends Words {
  leadId: number;
  enquiryId: string;
  to: string;
}

/** Their words are stored once, in each lead's history, with the subject as the first line. */
export async function queueMailsToLeads(
  transaction: Db,
  jobs: Jobs,
  actor: Actor,
  kind: Extract<DeliveryKind, 'answer' | 'offer' | 'acknowledgement'>,
  mails: MailToLead[],
): Promise<void> {
  if (mails.length === 0) return;
  await transaction
    .insertInto('mailRecipients')
    .values(mails.map(({ to }) => ({ address: to.toLowerCase(), mailbox: mailboxOf(to) })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const eventIds = await recordHistory(
    transaction,
    actor,
    mails.map(({ leadId, enquiryId, subject, text }) => ({
      leadId,
      // An acknowledgement is no contact: the lead is still waiting for a person.
      ...(kind === 'acknowledgement'
        ? { kind: 'notified', value: kind, enquiryId }
        : { kind: 'contact', value: 'email' }),
      detail: 'sending',
      note: `${subject}\n\n${text}`,
    })),
  );
  await queueDeliveries(
    transaction,
    jobs,
    mails.map(({ enquiryId, to }, place) => ({
      channel: 'mail',
      kind,
      enquiryId,
      address: to.toLowerCase(),
      eventId: eventIds[place],
    })),
  );
}

/** Answers with those who are left out. */
export async function mailLeads(
  transaction: Db,
  { config, jobs }: Context,
  message: MessageToLeads,
  account: Account,
): Promise<FilledMessage[]> {
  if (!(await readMail({ config, db: transaction }))) {
    throw new HttpError(409, 'Mail is not set up. The owner can do that under Notifications.');
  }
  await lockLeads(transaction, message.ids);
  const mails = await compose(transaction, config.siteUrl, 'email', message);
  const ids = mails.filter(({ to }) => to).map(({ leadId }) => leadId);
  const contacted = await transaction
    .updateTable('leads')
    .set({ firstContactAt: sql`coalesce(first_contact_at, now())` })
    .where(sql<SqlBool>`id = any(${ids}::int[])`)
    .returning([
      'id',
      sql<string>`(select id from enquiries where lead_id = leads.id order by serial desc limit 1)`.as(
        'enquiryId',
      ),
    ])
    .execute();
  const latestEnquiry = new Map(contacted.map(({ id, enquiryId }) => [id, enquiryId]));
  await queueMailsToLeads(
    transaction,
    jobs,
    account,
    message.isOffer ? 'offer' : 'answer',
    mails.flatMap(({ leadId, to, subject, text }) => {
      const enquiryId = latestEnquiry.get(leadId);
      return to && enquiryId ? { leadId, enquiryId, to, subject, text } : [];
    }),
  );
  return mails.filter(({ refusal }) => refusal);
}
