import { sql, type RawBuilder, type SqlBool } from 'kysely';
import type { Db } from '../../platform/db/schema';

export interface LeadTag {
  leadId: number;
  tag: string;
}

/** Of the row of `leads`, each once, the oldest first. */
export const LEAD_TAGS = sql<string[]>`array(
  select min(tag) from lead_tags where lead_id = leads.id and not is_removed group by fold_text(tag) order by min(id)
)`;

export const hasTag = (tag: string): RawBuilder<SqlBool> =>
  sql`leads.id in (select lead_id from lead_tags where not is_removed and fold_text(tag) = fold_text(${tag}))`;

/**
 * Answers with those that are new. A tag that is in use keeps its spelling, and a file adds none that staff took off
 * that lead. The caller holds the leads, and summarises their search afterwards.
 */
export async function addTags(transaction: Db, tags: LeadTag[], importId?: string): Promise<LeadTag[]> {
  if (tags.length === 0) return [];
  const { rows } = await sql<LeadTag>`
    with given as (
      select lead_id, tag, fold_text(tag) as key, place
      from unnest(${tags.map(({ leadId }) => leadId)}::int[], ${tags.map(({ tag }) => tag)}::text[]) with ordinality given (lead_id, tag, place)
    ), spellings as materialized (
      select key, coalesce((select tag from lead_tags where not is_removed and fold_text(tag) = key limit 1), typed) as tag
      from (select key, (array_agg(tag order by place))[1] as typed from given group by key) keys
    )
    insert into lead_tags (lead_id, tag, import_id)
    select lead_id, spellings.tag, ${importId ?? null}::uuid from given join spellings using (key)
    where not exists (
      select from lead_tags own where own.lead_id = given.lead_id and fold_text(own.tag) = key and (not is_removed or ${Boolean(importId)})
    )
    group by lead_id, spellings.tag order by min(place)
    returning lead_id, tag
  `.execute(transaction);
  return rows;
}

/** Answers with those that were there. */
export async function removeTags(transaction: Db, leadIds: number[], tags: string[]): Promise<LeadTag[]> {
  if (tags.length === 0) return [];
  const { rows } = await sql<LeadTag>`
    with removed as (
      update lead_tags set is_removed = true
      where lead_id = any(${leadIds}::int[]) and not is_removed and fold_text(tag) in (select fold_text(unnest(${tags}::text[])))
      returning lead_id, tag
    )
    select distinct lead_id, tag from removed order by 1, 2
  `.execute(transaction);
  return rows;
}

/** How many tags each of the leads has. */
export async function countTags(db: Db, leadIds: number[]): Promise<Map<number, number>> {
  const { rows } = await sql<{ leadId: number; count: number }>`
    select lead_id, count(distinct fold_text(tag)) from lead_tags where lead_id = any(${leadIds}::int[]) and not is_removed group by 1
  `.execute(db);
  return new Map(rows.map(({ leadId, count }) => [leadId, count]));
}
