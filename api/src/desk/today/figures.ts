// The owner's day in figures.
import type { DayFigures } from '@parkota/api-contract';
import { sql, type RawBuilder } from 'kysely';
import { readToday } from '../../admissions/instalments';
import { startOfDay, TODAY } from '../../content/site/site-days';
import type { Db } from '../../platform/db/schema';

interface Figure {
  name: string;
  label: string;
  isMoney?: true;
  /** Selects two columns: an account's id, or null for nobody; and a number to add to their figure. */
  rows: RawBuilder<unknown>;
}

const collections = (column: string): RawBuilder<unknown> =>
  sql`select name::int, ${sql.ref(column)} from collection_tallies where dimension = 'counsellor' and day = ${TODAY}`;

/** In the order in which they are shown. The admin draws whatever is listed here. */
const FIGURES: Figure[] = [
  {
    name: 'newLeads',
    label: 'New leads',
    rows: sql`select assignee_id, 1 from leads
      where id = any(array(select lead_id from enquiries where created_at >= ${startOfDay(TODAY)} and channel <> 'import'))
        and created_at >= ${startOfDay(TODAY)} and merged_into is null and not is_spam`,
  },
  {
    name: 'calls',
    label: 'Calls',
    rows: sql`select author_id, 1 from lead_history
      where kind = 'contact' and value = 'call' and created_at >= ${startOfDay(TODAY)}`,
  },
  {
    name: 'demos',
    label: 'Demos',
    rows: sql`select assignee_id, count(distinct lead_id) from bookings join leads on leads.id = lead_id
      where bookings.status in ('booked', 'came') and not is_spam and event_id = any(array(
        select id from list_items
        where list = 'events' and deleted_at is null and fields -> 'isDemo' = 'true' and fields ->> 'date' = ${TODAY}::text
      )) group by 1`,
  },
  { name: 'admissions', label: 'Admissions', rows: collections('admissions') },
  { name: 'collected', label: 'Collected', isMoney: true, rows: collections('collected') },
  {
    name: 'overdue',
    label: 'Overdue',
    isMoney: true,
    rows: sql`select assignee_id, amount from due_tallies where due_on < ${TODAY}`,
  },
];

/** Every counsellor has a row, also one who has done nothing. What is a former counsellor's counts as nobody's. */
export async function readDayFigures(db: Db): Promise<DayFigures> {
  const all = FIGURES.map(
    ({ name, rows }) => sql`select ${sql.lit(name)}, person, value from (${rows}) figure (person, value)`,
  );
  const { rows } = await sql<{ figure: string; id: number | null; value: number }>`
    select figure, accounts.id, sum(value)::bigint as value
    from (${sql.join(all, sql` union all `)}) figures (figure, person, value) left join accounts on accounts.id = person
    group by 1, 2 having sum(value) <> 0
  `.execute(db);
  const valuesOf = (some: typeof rows): Record<string, number> =>
    Object.fromEntries(
      FIGURES.map(({ name }) => [
        name,
        some.reduce((sum, { figure, value }) => sum + (figure === name ? value : 0), 0),
      ]),
    );
  const staff = await db
    .selectFrom('accounts')
    .select(['id', 'username', 'role'])
    .orderBy('username')
    .execute();
  return {
    day: await readToday(db),
    figures: FIGURES.map(({ name, label, isMoney = false }) => ({ name, label, isMoney })),
    total: valuesOf(rows),
    people: [...staff, { id: null, username: 'Nobody', role: null }].flatMap(({ id, username, role }) => {
      const own = rows.filter((row) => row.id === id);
      return own.length > 0 || role === 'counsellor' ? { id, name: username, values: valuesOf(own) } : [];
    }),
  };
}
