// The tags and further contacts that a step's rows name. A file adds them, and never takes one away.
import { DEAL_LIMITS } from '@parkota/api-contract/rules/deals';
import { sql, type SqlBool } from 'kysely';
import { addTags, countTags, type LeadTag } from '../../leads/deals/tags';
import { summariseSearch } from '../../leads/summarise-leads';
import type { Db } from '../../platform/db/schema';
import { noteRow } from '../row-notes';
import type { Placed } from './place-rows';
import type { Run } from './tables';
import { NOTES, type Tally } from './tally';

/** Answers with the leads that it gave any. Only a lead that the row began gets them: of the others, staff know better. */
async function takePeople(transaction: Db, placed: Placed[], { id: importId }: Run): Promise<number[]> {
  const people = placed.flatMap(({ leadId, outcome, row }) =>
    leadId && outcome === 'began'
      ? (row.deal?.people ?? []).map((one) => ({ ...one, leadId, importId }))
      : [],
  );
  if (people.length > 0) await transaction.insertInto('leadPeople').values(people).execute();
  return people.map(({ leadId }) => leadId);
}

/** Takes back the tags just added to the leads that now have too many, and answers with those leads. */
async function keepWithinLimit(transaction: Db, added: LeadTag[], { id }: Run): Promise<number[]> {
  if (added.length === 0) return [];
  const counts = await countTags(
    transaction,
    added.map(({ leadId }) => leadId),
  );
  const full = [...counts].flatMap(([leadId, count]) => (count > DEAL_LIMITS.tags ? leadId : []));
  if (full.length === 0) return [];
  await transaction
    .deleteFrom('leadTags')
    .where(
      sql<SqlBool>`lead_id = any(${full}::int[]) and import_id = ${id} and created_at = now()::timestamptz(3)`,
    )
    .execute();
  return full;
}

/** Answers with the numbers of the rows that got a note. */
export async function takeDealRows(
  transaction: Db,
  placed: Placed[],
  run: Run,
  tally: Tally,
): Promise<number[]> {
  const tags = placed.flatMap(({ leadId, row }) =>
    leadId ? (row.deal?.tags ?? []).map((tag) => ({ leadId, tag })) : [],
  );
  const added = await addTags(transaction, tags, run.id);
  const full = await keepWithinLimit(transaction, added, run);
  const tagged = new Set(added.map(({ leadId }) => leadId));
  await summariseSearch(transaction, [...tagged, ...(await takePeople(transaction, placed, run))]);

  const begun = new Set(placed.flatMap(({ outcome, leadId }) => (outcome === 'began' ? leadId : [])));
  return placed.flatMap(({ leadId, row }) => {
    if (!leadId || !row.deal?.tags || !tagged.has(leadId)) return [];
    if (begun.has(leadId) && !full.includes(leadId)) return [];
    noteRow(tally.rowNotes, full.includes(leadId) ? NOTES.tooManyTags : NOTES.tagged, row.row);
    return row.row;
  });
}
