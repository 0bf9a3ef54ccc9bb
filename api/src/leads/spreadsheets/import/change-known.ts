// What an import does to leads and enquiries that are here already. Each is first remembered as it was, for an undo.
import { sql } from 'kysely';
import type { Db } from '../../../platform/db/schema';
import { contactsOf } from '../../contacts';
import { listAssignees } from '../../desk/assignees';
import { recordHistory, type NewEvent } from '../../history';
import { inSqlNames } from '../../intake/sql-names';
import { summariseLead } from '../../merge-split/summarise-lead';
import type { KnownLead } from './known-leads';
import { FILLABLE, type Listing } from './listed-before';
import type { Import } from './tables';

const STATE = [
  'status',
  'lostReason',
  'assigneeId',
  'followUpAt',
  'doNotContact',
  'firstContactAt',
  'wonAt',
] as const;

/** All of a lead that an import can change. */
export const LEAD_FIELDS = [
  ...STATE,
  'name',
  'phone',
  'email',
  'contacts',
  'topic',
  'source',
  'search',
  'lastEnquiryAt',
  'createdAt',
];

/** Sets these columns of many rows in one statement. Each of `rows` has its id. */
export async function updateRows(
  db: Db,
  table: 'leads' | 'enquiries',
  fields: readonly string[],
  rows: object[],
): Promise<void> {
  if (rows.length === 0) return;
  await sql`
    update ${sql.table(table)} set (${sql.join(fields.map((field) => sql.ref(field)))}) = row(${sql.join(fields.map((field) => sql.ref(`given.${field}`)))})
    from json_populate_recordset(null::${sql.table(table)}, ${JSON.stringify(rows.map(inSqlNames))}::text::json) given
    where ${sql.ref(`${table}.id`)} = given.id
  `.execute(db);
}

async function remember(
  db: Db,
  { id }: Import,
  changes: { leadId: number | null; enquiryId?: string; before: object }[],
): Promise<void> {
  if (changes.length === 0) return;
  await sql`
    insert into import_changes (import_id, lead_id, enquiry_id, before)
    select ${id}::uuid, lead_id, enquiry_id, before
    from json_populate_recordset(null::import_changes, ${JSON.stringify(changes.map(inSqlNames))}::text::json)
    on conflict do nothing
  `.execute(db);
}

export function rememberLeads(db: Db, run: Import, leads: KnownLead[]): Promise<void> {
  return remember(
    db,
    run,
    leads.flatMap((lead) => (lead.isOwn ? [] : { leadId: lead.id, before: lead })),
  );
}

/** Gives enquiries what a later copy of their rows says besides, and their leads what follows from it. */
export async function fillEnquiries(
  db: Db,
  run: Import,
  repeats: NonNullable<Listing['same']>[],
): Promise<void> {
  const filled = repeats.filter(({ filling }) => Object.keys(filling).length > 0);
  if (filled.length === 0) return;
  await remember(
    db,
    run,
    filled.map(({ enquiry }) => ({ leadId: enquiry.leadId, enquiryId: enquiry.id, before: enquiry })),
  );
  const enquiries = new Map(filled.map(({ enquiry, filling }) => [enquiry.id, { ...enquiry, ...filling }]));
  await updateRows(db, 'enquiries', FILLABLE, [...enquiries.values()]);

  const telling = filled.filter(
    ({ filling: { extra: _extra, message: _message, ...rest } }) => Object.keys(rest).length > 0,
  );
  if (telling.length === 0) return;
  const ids = telling.flatMap(({ enquiry }) => enquiry.leadId ?? []);
  const leads = await db.selectFrom('leads').selectAll().where('id', 'in', ids).execute();
  for (const lead of leads) {
    for (const { enquiry, filling } of telling.filter((repeat) => repeat.enquiry.leadId === lead.id)) {
      const isWelcome = (contact?: string | null): contact is string =>
        !!contact && !lead.removedContacts.includes(contact.toLowerCase());
      if (lead.name === enquiry.name) lead.name = filling.name ?? lead.name;
      if (isWelcome(filling.phone)) lead.phone ??= filling.phone;
      if (isWelcome(filling.email)) lead.email ??= filling.email;
      lead.contacts = contactsOf({ otherContacts: lead.contacts }, filling).filter(isWelcome);
    }
  }
  await updateRows(db, 'leads', ['name', 'phone', 'email', 'contacts'], leads);
  await summariseLead(db, ids);
}

function eventsOf(was: KnownLead, is: KnownLead, usernames: Map<number | null, string>): NewEvent[] {
  const followUp = is.followUpAt?.toISOString() ?? null;
  const events: (NewEvent | false)[] = [
    is.status !== was.status && { kind: 'status', value: is.status, note: is.lostReason },
    is.assigneeId !== was.assigneeId && { kind: 'assignee', value: usernames.get(is.assigneeId) },
    followUp !== (was.followUpAt?.toISOString() ?? null) && { kind: 'follow-up', value: followUp },
    is.doNotContact !== was.doNotContact && { kind: 'do-not-contact', value: 'true' },
  ];
  return events.filter((event) => event !== false);
}

/** A lead that this import began gets no history: its last row's state is simply the one that it begins with. */
export async function changeStates(
  db: Db,
  run: Import,
  leads: KnownLead[],
  settled: Map<number, KnownLead>,
): Promise<void> {
  const changes = leads.flatMap((was) => {
    const is = settled.get(was.id);
    return is && STATE.some((field) => was[field]?.valueOf() !== is[field]?.valueOf()) ? { was, is } : [];
  });
  if (changes.length === 0) return;
  await rememberLeads(
    db,
    run,
    changes.map(({ was }) => was),
  );
  await updateRows(
    db,
    'leads',
    STATE,
    changes.map(({ is }) => is),
  );

  const usernames = new Map<number | null, string>(
    (await listAssignees(db)).map(({ id, username }) => [id, username]),
  );
  const events = changes.flatMap(({ was, is }) =>
    was.isOwn
      ? []
      : eventsOf(was, is, usernames).map((event) => ({ ...event, leadId: was.id, detail: 'imported' })),
  );
  await recordHistory(db, run.authorId ? { id: run.authorId, username: run.author } : 'system', events);
}
