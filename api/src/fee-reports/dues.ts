import type {
  DueFilters,
  DueQuery,
  Dues,
  DueSums,
  DueTotals,
  Student,
  UnknownDues,
} from '@parkota/api-contract';
import { sql, type RawBuilder, type SelectQueryBuilder, type SqlBool } from 'kysely';
import { z } from 'zod';
import { TODAY } from '../content/site/site-days';
import { visibleLeads } from '../leads/load-leads';
import type { Viewer } from '../leads/viewer';
import type { Db, Tables } from '../platform/db/schema';
import { HttpError } from '../platform/http/errors';
import { foldDues } from './fold-tallies';
import { readNames } from './names';

const IS_DUE: Record<keyof DueSums, RawBuilder<SqlBool>> = {
  overdue: sql`due_on < ${TODAY}`,
  week: sql`due_on between ${TODAY} and ${TODAY} + 6`,
  later: sql`due_on > ${TODAY} + 6`,
};

const cursorId = z.coerce.number<string>().pipe(z.int32());

function readCursor<Parts>(cursor: string, shape: z.ZodType<Parts>): Parts {
  const { data } = shape.safeParse(cursor.split('_'));
  if (!data) throw new HttpError(400, 'The cursor is not one that this list gave out.');
  return data;
}

function matches(column: string, id: number | 'none' | undefined): RawBuilder<SqlBool> {
  if (id === undefined) return sql`true`;
  return id === 'none' ? sql`${sql.ref(column)} is null` : sql`${sql.ref(column)} = ${id}`;
}

/** An erased person has no lead, so nobody is asked for their fee. */
function students(
  db: Db,
  viewer: Viewer,
  { assignee, batch }: Partial<DueFilters>,
): SelectQueryBuilder<Tables, 'leads' | 'admissions', Student> {
  return visibleLeads(db, viewer)
    .innerJoin('admissions', 'admissions.leadId', 'leads.id')
    .select([
      'admissions.id as admissionId',
      'leads.id as leadId',
      'name',
      'doNotContact',
      'interest',
      'batchId',
    ])
    .select(sql<string | null>`(select username from accounts where id = assignee_id)`.as('assignee'))
    .select(sql<string | null>`(select topic from enquiries where id = enquiry_id)`.as('topic'))
    .where(matches('assigneeId', assignee))
    .where(matches('batchId', batch));
}

export async function listDues(db: Db, viewer: Viewer, query: DueQuery): Promise<Dues> {
  const { when, limit, cursor } = query;
  const after = cursor ? readCursor(cursor, z.tuple([z.iso.date().regex(/^[12]/), cursorId, cursorId])) : [];
  const rows = await students(db, viewer, query)
    .innerJoin('instalments', 'instalments.admissionId', 'admissions.id')
    .select(['dueOn', 'position', 'unpaid as amount', sql<number>`balance`.as('balance')])
    .where(sql<SqlBool>`unpaid > 0 and ${when ? IS_DUE[when] : true}`)
    .$if(after.length > 0, (all) =>
      all.where(sql<SqlBool>`(due_on, admission_id, position) > (${sql.join(after)})`),
    )
    .orderBy(sql`due_on, instalments.admission_id, position`)
    .limit(limit + 1)
    .execute();
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return {
    items: rows.slice(0, limit),
    next: last ? [last.dueOn, last.admissionId, last.position].join('_') : null,
  };
}

/** Latest first. */
export async function listUnknown(db: Db, viewer: Viewer, filters: DueFilters): Promise<UnknownDues> {
  const { limit, cursor } = filters;
  const [before] = cursor ? readCursor(cursor, z.tuple([cursorId])) : [];
  const rows = await students(db, viewer, filters)
    .select('amount as fee')
    .where(sql<SqlBool>`not is_paid_known and cancelled_at is null`)
    .where(sql<SqlBool>`${before === undefined ? true : sql`admissions.id < ${before}`}`)
    .orderBy('admissions.id', 'desc')
    .limit(limit + 1)
    .execute();
  return {
    items: rows.slice(0, limit),
    next: rows.length > limit ? `${rows[limit - 1]?.admissionId}` : null,
  };
}

type Group = DueSums & { grouping: 'batch' | 'counsellor' | 'total'; id: number | null };

export async function readDueTotals(db: Db, viewer: Viewer): Promise<DueTotals> {
  await foldDues(db);
  const sums = Object.entries(IS_DUE).map(
    ([name, isDue]) => sql`coalesce(sum(amount) filter (where ${isDue}), 0)::bigint as ${sql.ref(name)}`,
  );
  const [{ rows }, names, unknown] = await Promise.all([
    sql<Group>`
      select case grouping(assignee_id, batch_id) when 1 then 'counsellor' when 2 then 'batch' else 'total' end as grouping,
        coalesce(assignee_id, batch_id) as id, ${sql.join(sums)}
      from due_tallies where ${matches('assigneeId', viewer.seesAllLeads ? undefined : viewer.id)}
      group by grouping sets (assignee_id, batch_id, ()) having sum(amount) > 0
      order by overdue desc, week desc, later desc, id`.execute(db),
    readNames(db),
    listUnknown(db, viewer, { limit: 1 }),
  ]);
  const rowsBy = (wanted: Group['grouping']): Group[] => rows.filter(({ grouping }) => grouping === wanted);
  const [total = { overdue: 0, week: 0, later: 0 }] = rowsBy('total');
  return {
    ...total,
    byCounsellor: rowsBy('counsellor').map((row) => ({ ...row, ...names.person(row.id) })),
    byBatch: rowsBy('batch').map((row) => ({ ...row, ...names.batch(row.id) })),
    hasUnknown: unknown.items.length > 0,
  };
}
