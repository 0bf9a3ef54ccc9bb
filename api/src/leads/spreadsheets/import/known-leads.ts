import { sql, type Expression, type SqlBool } from 'kysely';
import type { Db } from '../../../platform/db/schema';
import { contactsOf } from '../../contacts';
import type { LeadRow } from '../../tables';
import type { StepRow } from '../steps';

export interface KnownLead extends LeadRow {
  /** This import began it, and it has no other enquiry. */
  isOwn: boolean;
  /** All that is known of it came from files: nobody has worked on it, and the person has not written in. */
  isFromFiles: boolean;
}

/** The tables grow by the second while Postgres still takes them for empty, and would read them whole at each step. */
export async function preferIndexes(transaction: Db): Promise<void> {
  await sql`set local enable_seqscan = off`.execute(transaction);
}

function readLeads(db: Db, which: Expression<SqlBool>, importId?: string): Promise<KnownLead[]> {
  const hasOnly = (kind: Expression<unknown>): Expression<boolean> =>
    sql`(select bool_and((${kind}) is true) from enquiries where lead_id = leads.id)`;
  const isWorkedOn = sql`(select count(*) > 0 from lead_events where lead_id = leads.id and author is not null and detail is distinct from 'imported')`;
  return db
    .selectFrom('leads')
    .selectAll()
    .select([
      sql<boolean>`${hasOnly(sql`import_id = ${importId ?? null}::uuid`)}`.as('isOwn'),
      sql<boolean>`${hasOnly(sql`channel = 'import'`)} and not ${isWorkedOn}`.as('isFromFiles'),
    ])
    .where(which)
    .execute();
}

/** Every lead that one of these rows could join. */
export function leadsNear(db: Db, rows: StepRow[], importId?: string): Promise<KnownLead[]> {
  const contacts = contactsOf(...rows.map(({ enquiry }) => enquiry));
  const joined = rows.flatMap(({ joins }) => joins ?? []);
  const which = sql<boolean>`id = any(array(
    select id from leads where contacts && ${contacts}::text[]
    union all select lead_id from enquiries where id = any(${joined}::uuid[])
  ))`;
  return readLeads(db, which, importId);
}

export async function leadsWithIds(db: Db, ids: number[], importId?: string): Promise<KnownLead[]> {
  return ids.length > 0 ? readLeads(db, sql<boolean>`id = any(${ids}::int[])`, importId) : [];
}
