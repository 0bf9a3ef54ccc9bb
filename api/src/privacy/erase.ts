import { sql, type SqlBool } from 'kysely';
import { hasLedgerEntries } from '../admissions/personal-data';
import { readLead } from '../desk/read-lead';
import { contactsOf } from '../leads/contacts';
import { pauseIntake } from '../leads/intake/take-enquiries';
import { lockEnquiry, lockLead } from '../leads/load-leads';
import { changeState } from '../leads/state/change-state';
import type { Viewer } from '../leads/viewer';
import { HAS_STOPPED_OFFERS } from '../messages/whatsapp/stops';
import { recordAudit } from '../platform/audit/audit';
import type { Db } from '../platform/db/schema';
import { HttpError } from '../platform/http/errors';
import { PERSONAL_DATA } from './rooms';

const STEP = 500;

const enquiriesIn = (count: number): string => (count === 1 ? '1 enquiry' : `${count} enquiries`);

/** Of those who are do-not-contact or have unsubscribed, keeps just enough that no file or repeat brings them back. */
async function rememberOptOuts(transaction: Db, leadIds: number[]): Promise<void> {
  await sql`
    insert into erased_opt_outs (digest)
    select distinct opt_out_digest(words) from leads, lateral (
      select unnest(contacts || removed_contacts)
      union select coalesce(outside_id, fingerprint) from enquiries
      where lead_id = leads.id and (outside_id is not null or channel not in ('form', 'walk-in', 'import'))
    ) known (words)
    where id = any(${leadIds}::int[])
      and (opted_out or ${HAS_STOPPED_OFFERS} or exists (select from mail_recipients where is_stopped and address = any(contacts)))
    on conflict (digest) do update set erased_at = now()
  `.execute(transaction);
  // It held for the phone, and goes on doing so.
  const { rows: sharers } = await sql<{ id: number }>`
    select distinct near.id from leads join leads near on near.contacts && leads.contacts
    where leads.id = any(${leadIds}::int[]) and leads.opted_out and near.merged_into is null and near.id <> all(${leadIds}::int[])
  `.execute(transaction);
  await changeState(
    transaction,
    sharers.map(({ id }) => ({ id, optedOut: true })),
    { cause: 'staff' },
  );
}

/** Erases these enquiries, and the whole of each lead that one of them belongs to. Answers with how many enquiries. */
async function erase(transaction: Db, enquiryIds: string[]): Promise<number> {
  const enquiries = await transaction
    .selectFrom('enquiries')
    .selectAll()
    .where(sql<SqlBool>`id = any(array(
      select unnest(${enquiryIds}::uuid[])
      union select id from enquiries where lead_id in (select lead_id from enquiries where id = any(${enquiryIds}::uuid[]))
    ))`)
    .execute();
  const leadIds = [...new Set(enquiries.flatMap(({ leadId }) => leadId ?? []))];
  const leads = await transaction
    .selectFrom('leads')
    .select(['contacts', 'removedContacts'])
    .where(sql<SqlBool>`id = any(${leadIds}::int[])`)
    .execute();
  const otherContacts = leads.flatMap(({ contacts, removedContacts }) => [...contacts, ...removedContacts]);
  await rememberOptOuts(transaction, leadIds);
  const erased = { leadIds, enquiries, contacts: contactsOf(...enquiries, { otherContacts }) };
  for (const room of PERSONAL_DATA) await room.erase?.(transaction, erased);
  return enquiries.length;
}

export async function eraseLead(transaction: Db, id: number, viewer: Viewer): Promise<void> {
  await pauseIntake(transaction);
  await lockLead(transaction, id, viewer);
  const kept = (await hasLedgerEntries(transaction, id)) ? '. Their payments and receipts are kept' : '';
  const { enquiries, spam } = await readLead(transaction, id, viewer);
  const count = await erase(
    transaction,
    [...enquiries, ...spam].map((enquiry) => enquiry.id),
  );
  await recordAudit(transaction, viewer, 'erased-lead', `Lead ${id}, with ${enquiriesIn(count)}${kept}`);
}

/** In steps, so that visitors' enquiries come in between. Answers with how many are gone. */
export async function emptySpam(db: Db, viewer: Viewer): Promise<number> {
  let erased = 0;
  for (let count = STEP; count >= STEP; erased += count) {
    count = await db.transaction().execute(async (transaction) => {
      await pauseIntake(transaction);
      const spam = await transaction
        .selectFrom('enquiries')
        .select('id')
        .where('spamReason', 'is not', null)
        .limit(STEP)
        .execute();
      return erase(
        transaction,
        spam.map(({ id }) => id),
      );
    });
  }
  await recordAudit(db, viewer, 'erased-spam', enquiriesIn(erased));
  return erased;
}

/** For someone who is known only from Spam. */
export async function eraseSpam(transaction: Db, id: string, viewer: Viewer): Promise<void> {
  const { spamReason } = await lockEnquiry(transaction, id, viewer);
  if (spamReason === null) throw new HttpError(409, 'This enquiry is not spam. Erase its lead instead.');
  await recordAudit(transaction, viewer, 'erased-spam', enquiriesIn(await erase(transaction, [id])));
}
