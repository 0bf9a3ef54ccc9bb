import { sql } from 'kysely';
import { inSqlNames } from '../../leads/intake/sql-names';
import { lockFoundLeads } from '../../leads/load-leads';
import { changeState } from '../../leads/state/change-state';
import { summariseLeads } from '../../leads/summarise-leads';
import type { Db } from '../../platform/db/schema';
import { FILLABLE, type Listing } from './listed-before';
import type { Placed } from './place-rows';
import type { Run } from './tables';

type Repeat = NonNullable<Listing['same']>;

export const isFilledIn = ({ same }: Placed): boolean => Object.keys(same?.filling ?? {}).length > 0;

/** Sets what a file can fill in, of many enquiries in one statement. Each has its id. */
export async function updateEnquiries(db: Db, enquiries: object[]): Promise<void> {
  if (enquiries.length === 0) return;
  await sql`
    update enquiries set (${sql.join(FILLABLE.map((field) => sql.ref(field)))}) = row(${sql.join(FILLABLE.map((field) => sql.ref(`given.${field}`)))})
    from json_populate_recordset(null::enquiries, ${JSON.stringify(enquiries.map(inSqlNames))}::text::json) given
    where enquiries.id = given.id
  `.execute(db);
}

async function fillLeads(db: Db, filled: Repeat[], { id: importId }: Run): Promise<void> {
  const leads = await lockFoundLeads(
    db,
    filled.flatMap(({ enquiry }) => enquiry.leadId ?? []),
    'system',
  );
  const changes = leads.map(({ id, name, phone, email, removedContacts }) => {
    const own = filled.filter(({ enquiry }) => enquiry.leadId === id);
    const given = (field: 'phone' | 'email'): string | null =>
      own
        .map(({ filling }) => filling[field])
        .find((one) => one && !removedContacts.includes(one.toLowerCase())) ?? null;
    const fuller = own.find(({ enquiry, filling }) => filling.name && enquiry.name === name)?.filling.name;
    return { id, name: fuller ?? name, phone: phone ?? given('phone'), email: email ?? given('email') };
  });
  await changeState(db, changes, { cause: 'file', importId });
  await summariseLeads(
    db,
    leads.map(({ id }) => id),
  );
}

/** Notes the enquiries that the rows list again, and gives them what the rows now say besides. */
export async function fillEnquiries(db: Db, placed: Placed[], run: Run): Promise<void> {
  const repeats = placed.filter(({ outcome }) => outcome === 'repeat');
  if (repeats.length === 0) return;
  const noted = repeats.map((one) => ({ id: one.id, before: isFilledIn(one) ? one.same?.enquiry : null }));
  // Of two rows for one enquiry, the first that adds to it has it as it was.
  await sql`
    insert into import_repeats (import_id, enquiry_id, before)
    select distinct on (id) ${run.id}::uuid, id, before
    from rows from (json_to_recordset(${JSON.stringify(noted)}::text::json) as (id uuid, before json)) with ordinality listed
    where (select import_id from enquiries own where own.id = listed.id) is distinct from ${run.id}::uuid
    order by id, before is null, ordinality
    on conflict (import_id, enquiry_id) do update set before = coalesce(import_repeats.before, excluded.before)
  `.execute(db);

  const filled = repeats.filter(isFilledIn).flatMap(({ same }) => same ?? []);
  if (filled.length === 0) return;
  await updateEnquiries(db, [
    ...new Map(filled.map(({ enquiry, filling }) => [enquiry.id, { ...enquiry, ...filling }])).values(),
  ]);
  await fillLeads(db, filled, run);
}
