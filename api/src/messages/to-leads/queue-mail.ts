import type { DeliveryKind, FilledMessage, MessageToLeads } from '@parkota/api-contract';
import { signedBy, type Author } from '../../leads/history';
import { lockLeads } from '../../leads/load-leads';
import type { Viewer } from '../../leads/viewer';
import type { Context } from '../../platform/context';
import type { Db } from '../../platform/db/schema';
import { HttpError } from '../../platform/http/errors';
import type { Jobs } from '../../platform/jobs/jobs';
import { readMail } from '../mail/settings';
import { queueDeliveries } from '../queue';
import { compose } from './compose';
import type { Words } from './fill-in';
import { addMessages } from './messages';
import { mailboxOf } from './recipients';

export interface MailToLead extends Words {
  leadId: number;
  enquiryId: string;
  to: string;
}

export async function queueMailsToLeads(
  transaction: Db,
  jobs: Jobs,
  author: Author,
  kind: Extract<DeliveryKind, 'answer' | 'offer' | 'acknowledgement'>,
  mails: MailToLead[],
): Promise<void> {
  if (mails.length === 0) return;
  await transaction
    .insertInto('mailRecipients')
    .values(mails.map(({ to }) => ({ address: to.toLowerCase(), mailbox: mailboxOf(to) })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const messageIds = await addMessages(
    transaction,
    author,
    mails.map(({ leadId, to, subject, text }) => ({
      leadId,
      channel: 'email',
      address: to,
      subject,
      text,
      status: 'queued',
    })),
  );
  // No room hears of these lines yet: the lead is waiting until the mail has gone.
  await transaction
    .insertInto('leadHistory')
    .values(
      mails.map(({ leadId, enquiryId }, place) => ({
        ...signedBy(author),
        ...(kind === 'acknowledgement'
          ? { kind: 'notified' as const, value: kind, enquiryId }
          : { kind: 'contact' as const, value: 'email' }),
        leadId,
        messageId: messageIds[place],
      })),
    )
    .execute();
  await queueDeliveries(
    transaction,
    jobs,
    mails.map(({ enquiryId, to }, place) => ({
      channel: 'mail',
      kind,
      enquiryId,
      address: to.toLowerCase(),
      messageId: messageIds[place],
    })),
  );
}

/** Answers with those who are left out. */
export async function mailLeads(
  transaction: Db,
  { config, jobs }: Context,
  message: MessageToLeads,
  viewer: Viewer,
): Promise<FilledMessage[]> {
  if (!(await readMail({ config, db: transaction }))) {
    throw new HttpError(409, 'Mail is not set up. The owner can do that under Notifications.');
  }
  await lockLeads(transaction, message.ids, viewer);
  const mails = await compose(transaction, config.siteUrl, 'email', message, viewer);
  const latest = await transaction
    .selectFrom('enquiries')
    .distinctOn('leadId')
    .select(['leadId', 'id'])
    .where('leadId', 'in', message.ids)
    .orderBy('leadId')
    .orderBy('serial', 'desc')
    .execute();
  const latestEnquiry = new Map(latest.map(({ leadId, id }) => [leadId, id]));
  await queueMailsToLeads(
    transaction,
    jobs,
    viewer,
    message.isOffer ? 'offer' : 'answer',
    mails.flatMap(({ leadId, to, subject, text }) => {
      const enquiryId = latestEnquiry.get(leadId);
      return to && enquiryId ? { leadId, enquiryId, to, subject, text } : [];
    }),
  );
  return mails.filter(({ refusal }) => refusal);
}
