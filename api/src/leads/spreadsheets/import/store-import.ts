import { randomUUID } from 'node:crypto';
import type { Account } from '@parkota/api-contract';
import { sql, type RawBuilder } from 'kysely';
import { recordsOf } from '../../records';
import type { Db } from '../../../platform/db/schema';
import { summariseLead } from '../../merge-split/summarise-lead';
import { batchesOf } from './batches';
import type { Plan, PlannedLead, PlannedRow } from './plan-import';

/** Past this many rows, Postgres's idea of the tables' sizes is far enough out to choose slow plans. */
const ANALYSE_FROM = 1000;

async function insertLeads(transaction: Db, firstRows: PlannedRow[]): Promise<Map<PlannedLead, number>> {
  const ids = new Map<PlannedLead, number>();
  for (const batch of batchesOf(firstRows)) {
    const { rows: reserved } = await sql<{ id: number }>`
      select nextval(pg_get_serial_sequence('leads', 'id')) as id from generate_series(1, ${batch.length}::int) order by 1
    `.execute(transaction);
    for (const [index, row] of batch.entries()) ids.set(row, Number(reserved[index]?.id));
    const leads = batch.map((row) => {
      const { topic, source, createdAt } = row.enquiry;
      return { ...row.lead, id: ids.get(row), topic, source, createdAt };
    });
    await sql`
      insert into leads (
        id, name, phone, email, corrected, topic, source, status, lost_reason, assignee_id, do_not_contact,
        follow_up_at, first_contact_at, won_at, search, created_at, last_enquiry_at
      )
      select
        id, name, phone, email, corrected, topic, source, status, lost_reason, assignee_id, do_not_contact,
        follow_up_at, first_contact_at, coalesce(won_at, case when status = 'won' then coalesce(created_at, now()) end),
        search_text(name, email, phone), coalesce(created_at, now()), coalesce(created_at, now())
      from ${recordsOf('leads', leads)}
    `.execute(transaction);
  }
  return ids;
}

async function insertEnquiries(transaction: Db, enquiries: object[]): Promise<void> {
  const columns = sql`
    id, lead_id, form, name, email, phone, message, topic, interests, page, landing_page, referrer, utm, source,
    offers, notice_version, extra, spam_reason, fingerprint`;
  await sql`
    insert into enquiries (${columns}, created_at)
    select ${columns}, coalesce(created_at, now()) from ${recordsOf('enquiries', enquiries)}
  `.execute(transaction);
}

/** As in `join_lead`: an enquiry opens a closed lead again, unless it dates from before the closing. */
async function reopen(transaction: Db, joined: { id: number; createdAt?: Date }[]): Promise<void> {
  await sql`
    with reopened as (
      update leads set status = 'new', lost_reason = null
      from (select id, max(coalesce(created_at, 'infinity')) as at from ${recordsOf('leads', joined)} group by id) joined
      where leads.id = joined.id and status in ('won', 'lost') and last_enquiry_at <= joined.at and not exists (
        select from lead_events where lead_id = leads.id and kind = 'status' and created_at > joined.at
      )
      returning leads.id
    )
    insert into lead_events (lead_id, kind) select id, 'reopened' from reopened
  `.execute(transaction);
}

async function fillContacts(transaction: Db, ids: number[]): Promise<void> {
  const first = (field: string): RawBuilder<string> => sql`coalesce(${sql.ref(field)}, (
    select (array_agg(${sql.ref(field)} order by serial) filter (where ${sql.ref(field)} is not null))[1]
    from enquiries where lead_id = leads.id
  ))`;
  await transaction
    .updateTable('leads')
    .set({ phone: first('phone'), email: first('email') })
    .where('id', 'in', ids)
    .where(sql<boolean>`not corrected and (phone is null or email is null)`)
    .execute();
}

async function optOut(transaction: Db, ids: number[], { username }: Account): Promise<void> {
  await sql`
    with marked as (
      update leads set do_not_contact = true, follow_up_at = null where id = any(${ids}::int[]) and not do_not_contact returning id
    )
    insert into lead_events (lead_id, kind, value, author) select id, 'do-not-contact', 'true', ${username} from marked
  `.execute(transaction);
}

/** Nobody is notified: these people did not just write in. */
export async function storeImport(transaction: Db, { rows, optOuts }: Plan, account: Account): Promise<void> {
  const isLarge = rows.length >= ANALYSE_FROM;
  const newIds = await insertLeads(
    transaction,
    rows.filter((row) => row.joins === row),
  );
  const idOf = (lead: PlannedLead): number => newIds.get(lead) ?? Number(lead);
  if (isLarge) await sql`analyze leads`.execute(transaction);

  for (const batch of batchesOf(rows)) {
    await insertEnquiries(
      transaction,
      batch.map(({ enquiry, fingerprint, joins }) => ({
        ...enquiry,
        id: enquiry.id ?? randomUUID(),
        fingerprint,
        leadId: joins && idOf(joins),
      })),
    );
  }
  if (isLarge) await sql`analyze enquiries`.execute(transaction);

  // A lead that the file began keeps the status that the file gave it, and a row that is itself closed reopens nothing.
  const toOldLeads = rows.flatMap(({ joins, enquiry, lead: { status } }) =>
    typeof joins === 'number' && status !== 'won' && status !== 'lost'
      ? [{ id: joins, createdAt: enquiry.createdAt }]
      : [],
  );
  for (const batch of batchesOf(toOldLeads)) await reopen(transaction, batch);
  const changed = rows.flatMap((row) =>
    row.joins && (row.joins !== row || row.lead.corrected) ? [idOf(row.joins)] : [],
  );
  for (const ids of batchesOf([...new Set(changed)])) {
    await fillContacts(transaction, ids);
    await summariseLead(transaction, ids);
  }
  for (const batch of batchesOf(optOuts)) await optOut(transaction, batch.map(idOf), account);
}
