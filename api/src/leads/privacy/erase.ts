import type { Account } from '@parkota/api-contract';
import { sql } from 'kysely';
import { recordAudit } from '../../platform/audit/audit';
import type { Db } from '../../platform/db/schema';
import { HttpError } from '../../platform/http/errors';
import { contactsOf } from '../contacts';
import { lockLead } from '../desk/lock-leads';
import { readLead } from '../desk/read-lead';
import { pauseIntake } from '../intake/take-enquiries';
import { lockEnquiry } from '../merge-split/lock-enquiry';
import { eraseRejections } from '../spreadsheets/import/rejected-rows';
import type { LeadRow } from '../tables';
import { eraseHeldCalls } from '../sources/held-calls';

/** Deliveries go with their enquiry, and the jobs that were to send them have the same ids. */
async function eraseEnquiries(transaction: Db, ids: string[]): Promise<void> {
  const deliveries = transaction.selectFrom('deliveries').select('id').where('enquiryId', 'in', ids);
  await transaction.deleteFrom('jobs').where('id', 'in', deliveries).execute();
  await transaction
    .deleteFrom('outbox')
    .where(sql`data ->> 'enquiryId'`, 'in', ids)
    .execute();
  const erased = await transaction.deleteFrom('enquiries').where('id', 'in', ids).returningAll().execute();
  await eraseRejections(transaction, erased);
  await eraseHeldCalls(transaction, contactsOf(...erased));
  await eraseRecipients(transaction, contactsOf(...erased));
}

/** What was kept for mailing them. An address that a relative's lead has too stays, with its wish for no mail. */
async function eraseRecipients(transaction: Db, contacts: string[]): Promise<void> {
  await sql`
    delete from mail_recipients
    where address = any(${contacts}::text[]) and not exists (select from leads where contacts @> array[address])
  `.execute(transaction);
}

/** Of someone who is do-not-contact or has unsubscribed, keeps just enough that no file or repeat brings them back. */
async function rememberOptOut(transaction: Db, { id, contacts, doNotContact }: LeadRow): Promise<void> {
  await sql`
    insert into erased_opt_outs (digest)
    select distinct opt_out_digest(words) from (
      select unnest(${contacts}::text[])
      union select coalesce(outside_id, fingerprint) from enquiries
      where lead_id = ${id} and (outside_id is not null or channel not in ('form', 'walk-in', 'import'))
    ) known (words)
    where ${doNotContact} or exists (select from mail_recipients where is_stopped and address = any(${contacts}::text[]))
    on conflict (digest) do update set erased_at = now()
  `.execute(transaction);
}

const enquiriesIn = (count: number): string => (count === 1 ? '1 enquiry' : `${count} enquiries`);

/** Their history goes with the lead. */
export async function eraseLead(transaction: Db, id: number, account: Account): Promise<void> {
  await pauseIntake(transaction);
  const lead = await lockLead(transaction, id);
  const { enquiries, spam } = await readLead(transaction, id);
  const ids = [...enquiries, ...spam].map((enquiry) => enquiry.id);
  await rememberOptOut(transaction, lead);
  await eraseEnquiries(transaction, ids);
  await eraseHeldCalls(transaction, [...lead.contacts, ...lead.removedContacts]);
  await transaction.deleteFrom('leads').where('id', '=', id).execute();
  await eraseRecipients(transaction, [
    ...lead.contacts,
    ...lead.removedContacts,
    ...contactsOf(...enquiries),
  ]);
  await recordAudit(transaction, account, 'erased-lead', `Lead ${id}, with ${enquiriesIn(ids.length)}`);
}

const STEP = 500;

/** In steps, so that visitors' enquiries come in between. Answers with how many are gone. */
export async function emptySpam(db: Db, account: Account): Promise<number> {
  let erased = 0;
  for (;;) {
    const count = await db.transaction().execute(async (transaction) => {
      await pauseIntake(transaction);
      const spam = await transaction
        .selectFrom('enquiries')
        .select('id')
        .where('leadId', 'is', null)
        .limit(STEP)
        .execute();
      if (spam.length > 0)
        await eraseEnquiries(
          transaction,
          spam.map(({ id }) => id),
        );
      return spam.length;
    });
    erased += count;
    if (count < STEP) break;
  }
  await recordAudit(db, account, 'erased-spam', enquiriesIn(erased));
  return erased;
}

/** For someone who is known only from Spam. */
export async function eraseSpam(transaction: Db, id: string, account: Account): Promise<void> {
  const { leadId } = await lockEnquiry(transaction, id);
  if (leadId !== null) throw new HttpError(409, 'This enquiry is not spam. Erase its lead instead.');
  await eraseEnquiries(transaction, [id]);
  await recordAudit(transaction, account, 'erased-spam', '1 enquiry');
}
