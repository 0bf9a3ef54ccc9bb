import { toEnquiry } from '../../leads/show';
import type { Context } from '../../platform/context';
import { countAlerts, headingOf, readAlerts, viewOf, type LeadAlert } from '../read-alerts';
import type { StoredDelivery } from '../tables';
import { enquiryMail } from './enquiry-mail';
import { followUpMail } from './follow-up-mail';
import { leadLink, oneLine } from './mail-text';
import type { Mail } from './send-mail';
import { readMail } from './settings';

const MOST_LISTED = 500;

function entryOf(siteUrl: string, alert: LeadAlert): string {
  const { leadId, name, phone, email, topic, assigneeName, doNotContact } = alert;
  return [
    `${headingOf(alert)}: ${name}, ${doNotContact ? 'who is marked "do not contact"' : (phone ?? email)}`,
    topic && `About: ${topic}`,
    assigneeName && `Assigned to: ${assigneeName}`,
    leadLink(siteUrl, leadId),
  ]
    .flatMap((line) => (line ? oneLine(line) : []))
    .join('\n');
}

async function alertMail(
  { config: { siteUrl }, db }: Context,
  delivery: StoredDelivery,
): Promise<Mail | undefined> {
  const alerts = await readAlerts(db, delivery);
  const [first] = alerts;
  if (!first) return undefined;
  if (delivery.kind !== 'summary') {
    return { subject: oneLine(`${headingOf(first)}: ${first.name}`), text: entryOf(siteUrl, first) };
  }
  const more = alerts.length > MOST_LISTED ? `And ${alerts.length - MOST_LISTED} more. ` : '';
  return {
    subject: `Summary: ${countAlerts(alerts)}`,
    text: [
      'More than 30 came within ten minutes, so these are in one mail.',
      ...alerts.slice(0, MOST_LISTED).map((alert) => entryOf(siteUrl, alert)),
      `${more}Open the desk: ${siteUrl}${viewOf(alerts)}`,
    ].join('\n\n'),
  };
}

async function wordsOf(context: Context, delivery: StoredDelivery): Promise<Mail | undefined> {
  const { config, db } = context;
  const { kind, day, noticeId, enquiryId } = delivery;
  if (day) return followUpMail(context, day);
  if (noticeId) {
    const notice = await db.selectFrom('notices').selectAll().where('id', '=', noticeId).executeTakeFirst();
    // It is queued whether or not mail is on, and the admin shows it either way.
    if (!notice || !(await readMail(context))) return undefined;
    return { subject: notice.title, text: `${notice.text}\n\n${config.siteUrl}${notice.path}`.trim() };
  }
  if (kind !== 'enquiry') return alertMail(context, delivery);
  const row = await db.selectFrom('enquiries').selectAll().where('id', '=', enquiryId).executeTakeFirst();
  return row && !row.spamReason ? enquiryMail(context, toEnquiry(row)) : undefined;
}

/** A mail to the team, or to one of the staff. Undefined when there is no longer anything to say, or anyone to tell. */
export async function staffMail(context: Context, delivery: StoredDelivery): Promise<Mail | undefined> {
  const mail = await wordsOf(context, delivery);
  if (!mail || !delivery.accountId) return mail;
  const person = await context.db
    .selectFrom('accounts')
    .select('email')
    .where('id', '=', delivery.accountId)
    .where('role', '<>', 'editor')
    .executeTakeFirst();
  return person?.email ? { ...mail, to: person.email } : undefined;
}
