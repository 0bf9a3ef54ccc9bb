import type { Enquiry } from '@parkota/api-contract';
import { listedValues } from '@parkota/api-contract/rules/enquiry-fields';
import type { Context } from '../../platform/context';
import { readSettings } from '../../content/site/settings';
import { formatMoment, leadLink, oneLine } from './mail-text';
import type { Mail } from './send-mail';

export async function enquiryMail({ config, db }: Context, enquiry: Enquiry): Promise<Mail> {
  const { name, email, phone, topic, message, leadId } = enquiry;
  const { timeZone } = await readSettings(db);
  const lead = await db
    .selectFrom('leads')
    .select(['id', 'doNotContact'])
    .where('id', '=', leadId)
    .executeTakeFirst();

  const facts: [label: string, value: string | null | undefined][] = [
    ['Name', name],
    ['Phone', phone],
    ['Email', email],
    ['About', topic],
    ...listedValues(enquiry),
    ...Object.entries(enquiry.extra),
    ['Form', enquiry.form],
    ['Page', enquiry.page],
    ['Came from', enquiry.source],
    ['Campaign', enquiry.utm.campaign],
    ['Received', formatMoment(enquiry.createdAt, timeZone)],
  ];
  const paragraphs = [
    lead?.doNotContact && 'This person is marked "do not contact". Open the lead before you answer.',
    facts.flatMap(([label, value]) => (value ? [oneLine(`${label}: ${value}`)] : [])).join('\n'),
    message && `Message:\n${message}`,
    lead && `Open the lead: ${leadLink(config.siteUrl, lead.id)}`,
  ];
  return {
    subject: oneLine(`New enquiry from ${name}${topic ? `: ${topic}` : ''}`),
    text: paragraphs.filter(Boolean).join('\n\n'),
    replyTo: email ? { name: oneLine(name), address: email } : undefined,
  };
}
