import { randomUUID } from 'node:crypto';
import { sql, type SqlBool } from 'kysely';
import { laneOf, type Channel, type WayToLeads } from '../channel';
import { leadMail } from '../mail/lead-mail';
import { hasTurn, readPace } from '../mail/pace';
import { allowNextTry, readPause } from '../mail/pause';
import { sendMail } from '../mail/send-mail';
import { readMail, warningOf } from '../mail/settings';
import { staffMail } from '../mail/staff-mail';
import { outcomeOf } from '../outcome';

export const mail: Channel = {
  name: 'mail',
  words: {
    title: 'Mail',
    one: 'mail',
    many: 'mails',
    purpose: 'Each new enquiry, late leads and follow-ups, and what the desk writes to leads.',
    whenOff: 'It needs a mailbox to send from, such as one at Gmail or Zoho.',
  },
  jobTitles: {
    usual: 'Sending mail to staff',
    toLeads: 'Sending mail to leads',
    bulk: 'Sending mail to many leads',
  },
  timeoutSeconds: 90,
  hasOneServer: true,
  allowNextTry,
  reachesAccount: sql<SqlBool>`accounts.email <> ''`,

  isSetUp: async (site) => Boolean(await readMail(site)),

  async mustWait(site, lane) {
    const paused = await readPause(site.db, lane !== 'usual');
    if (paused && !paused.isTryDue) return true;
    const account = lane !== 'usual' && (await readMail(site));
    return account ? !(await hasTurn(site.db, await readPace(site.db, account.smtpUrl), lane)) : false;
  },

  async describe(site) {
    const settings = await readMail(site);
    if (!settings) return { destination: null };
    return {
      destination: settings.to.map(({ address }) => address).join(', '),
      warning: warningOf(settings),
    };
  },

  async teamInboxReaders(site) {
    const addresses = (await readMail(site))?.to.map(({ address }) => address.toLowerCase()) ?? [];
    const readers = await site.db
      .selectFrom('accounts')
      .select('id')
      .where(sql<SqlBool>`lower(email) = any(${addresses}::text[])`)
      .execute();
    return readers.map(({ id }) => id);
  },

  async send(context, delivery) {
    const written = await (delivery.messageId ? leadMail : staffMail)(context, delivery);
    return written && outcomeOf(sendMail(context, delivery.id, written, laneOf(delivery)));
  },

  sendTest: (context) =>
    outcomeOf(
      sendMail(context, randomUUID(), {
        subject: 'A test of your enquiry notifications',
        text: `Mail from ${context.config.siteUrl} reaches you. Each new enquiry will arrive like this.`,
      }),
    ),

  /** A lead's history says that the team was told of its enquiry. */
  async onSent(transaction, { id, kind, enquiryId, accountId }) {
    if (accountId || (kind !== 'enquiry' && kind !== 'summary')) return;
    const told =
      kind === 'summary'
        ? sql`select enquiry_id from summary_items where delivery_id = ${id} and kind = 'enquiry'`
        : sql`${enquiryId}`;
    await sql`
      insert into lead_history (lead_id, merged_from, enquiry_id, kind, value)
      select lead_id, merged_from, id, 'notified', 'mail' from enquiries where id in (${told}) and lead_id is not null
    `.execute(transaction);
  },
};

export const mailToLeads: WayToLeads = {
  // The documented name in the desk's calls. In the code, "mail" is what is sent and "email" is an address.
  name: 'email',
  addressOf: ({ email }) => email,
  whenNoAddress: 'Has no email address',
  endsOnUnsubscribing: true,
};
