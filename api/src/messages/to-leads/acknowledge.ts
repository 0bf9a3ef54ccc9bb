import { CATALOGUE_VIEW } from '@parkota/api-contract/rules/enquiry';
import type { Language } from '@parkota/contract/language';
import { sql, type SqlBool } from 'kysely';
import { languageOfText, LEAD_LANGUAGE } from '../../leads/language';
import type { Reaction } from '../../platform/outbox/events';
import { queueMailsToLeads } from '../mail/mail-leads';
import { readMail } from '../mail/settings';
import { holdLimits } from '../summaries';
import { readCourseFacts } from './course-facts';
import { fillIn, versionFor } from './fill-in';
import type { MessageToLead } from './queue-messages';
import { mailboxOf, readStops } from './recipients';

/** Half of what Gmail lets an account send, so that a robot cannot use up the team's own mail. */
const MOST_IN_A_DAY = 250;

/** Anyone can type anyone's address. So it holds only the owner's words, and an inbox gets at most one a day. */
export const acknowledgeEnquiries: Reaction<'enquiry-received'> = {
  name: 'acknowledge-enquiries',
  title: 'Writing the automatic reply to an enquiry',
  to: 'enquiry-received',
  async run(transaction, { config, jobs }, events) {
    const { isOn, ...words } = await transaction
      .selectFrom('acknowledgement')
      .selectAll()
      .executeTakeFirstOrThrow();
    if (!isOn || !(await readMail({ config, db: transaction }))) return;
    const enquiries = await transaction
      .selectFrom('enquiries')
      .innerJoin('leads', 'leads.id', 'enquiries.leadId')
      .select([
        'enquiries.id as enquiryId',
        'leads.id as leadId',
        'enquiries.email as to',
        'interests',
        'enquiries.topic',
        LEAD_LANGUAGE.as('language'),
      ])
      .where(
        'enquiries.id',
        'in',
        events.map(({ enquiryId }) => enquiryId),
      )
      .where(
        sql<SqlBool>`enquiries.email is not null and channel <> 'walk-in' and not do_not_contact and spam_reason is null`,
      )
      .where('form', '<>', CATALOGUE_VIEW)
      .$narrowType<{ to: string }>()
      .orderBy('serial')
      .execute();
    if (enquiries.length === 0) return;

    await holdLimits(transaction);
    const lately = await transaction
      .selectFrom('mailRecipients')
      .select('mailbox')
      .where('acknowledgedAt', '>', sql<Date>`now() - interval '1 day'`)
      .execute();
    const acknowledged = new Set(lately.map(({ mailbox }) => mailbox));
    const isStopped = await readStops(
      transaction,
      enquiries.map(({ to }) => to),
    );
    const asked = enquiries.flatMap(({ interests }) => interests.map((slug) => ({ slug })));
    const englishFacts = await readCourseFacts(transaction, config.siteUrl, asked);
    const isHindi = (language: Language): boolean =>
      languageOfText(versionFor(language, words).text) === 'hi';
    const hindiFacts = enquiries.some(({ language }) => isHindi(language))
      ? await readCourseFacts(transaction, config.siteUrl, asked, 'hi')
      : englishFacts;

    const mails: MessageToLead[] = [];
    for (const { interests, topic, language, ...enquiry } of enquiries) {
      const mailbox = mailboxOf(enquiry.to);
      const factsOf = isHindi(language) ? hindiFacts : englishFacts;
      const filled = fillIn(versionFor(language, words), factsOf(interests.map((slug) => ({ slug, topic }))));
      if (
        acknowledged.size >= MOST_IN_A_DAY ||
        acknowledged.has(mailbox) ||
        isStopped(enquiry.to) ||
        !filled.text
      )
        continue;
      acknowledged.add(mailbox);
      mails.push({ ...enquiry, ...filled });
    }
    await queueMailsToLeads(transaction, jobs, 'system', 'acknowledgement', mails);
    await transaction
      .updateTable('mailRecipients')
      .set({ acknowledgedAt: sql`now()` })
      .where(sql<SqlBool>`address = any(${mails.map(({ to }) => to.toLowerCase())}::text[])`)
      .execute();
  },
};
