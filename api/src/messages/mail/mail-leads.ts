import type { MessageToLeads } from '@parkota/api-contract';
import type { Author } from '../../leads/history';
import type { Viewer } from '../../leads/viewer';
import type { Context } from '../../platform/context';
import type { Db } from '../../platform/db/schema';
import { HttpError } from '../../platform/http/errors';
import type { Jobs } from '../../platform/jobs/jobs';
import type { Site } from '../channel';
import { mail, mailToLeads } from '../channels/mail';
import { compose } from '../to-leads/compose';
import { lockAddressees, type Outcome } from '../to-leads/lock-addressees';
import { queueMessages, type MessageToLead, type Sending } from '../to-leads/queue-messages';
import { mailboxOf } from '../to-leads/recipients';
import { readMail } from './settings';

export async function requireMail(site: Site): Promise<void> {
  if (!(await readMail(site)))
    throw new HttpError(409, 'Mail is not set up. The owner can do that under Notifications.');
}

/** Answers with their messages' ids. */
export async function queueMailsToLeads(
  transaction: Db,
  jobs: Jobs,
  author: Author,
  kind: Sending['kind'],
  mails: MessageToLead[],
): Promise<number[]> {
  if (mails.length === 0) return [];
  const isBulk =
    (author === 'system' && ['fee-reminder', 'class-reminder', 'plan-step', 'plan-offer'].includes(kind)) ||
    (kind !== 'acknowledgement' && mails.length > 1);
  await transaction
    .insertInto('mailRecipients')
    .values(mails.map(({ to }) => ({ address: to.toLowerCase(), mailbox: mailboxOf(to) })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return queueMessages(
    transaction,
    jobs,
    { channel: mail, way: mailToLeads, author, kind, isBulk },
    mails.map((one) => ({ ...one, recipient: one.to.toLowerCase() })),
  );
}

/** Answers with those who are left out. */
export async function mailLeads(
  transaction: Db,
  { config, jobs }: Context,
  message: MessageToLeads,
  viewer: Viewer,
): Promise<Outcome[]> {
  await requireMail({ config, db: transaction });
  const gone = await lockAddressees(transaction, message.ids, viewer);
  const mails = await compose(transaction, config.siteUrl, mailToLeads, message, viewer);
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
  return [...mails.filter(({ refusal }) => refusal), ...gone];
}
