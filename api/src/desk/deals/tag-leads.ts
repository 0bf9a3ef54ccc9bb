import type { TagChange } from '@parkota/api-contract';
import { DEAL_LIMITS } from '@parkota/api-contract/rules/deals';
import { sql } from 'kysely';
import { addTags, countTags, removeTags, type LeadTag } from '../../leads/deals/tags';
import { recordHistory, type NewLine } from '../../leads/history';
import { keepLeadsInPlace } from '../../leads/intake/take-enquiries';
import { lockLeads, visibleLeads } from '../../leads/load-leads';
import { summariseSearch } from '../../leads/summarise-leads';
import type { Viewer } from '../../leads/viewer';
import type { Db } from '../../platform/db/schema';
import { invalid } from '../../platform/http/errors';

const MOST_LISTED = 300;

function linesOf(value: string, changed: LeadTag[]): NewLine[] {
  return [...new Set(changed.map(({ leadId }) => leadId))].map((leadId) => ({
    leadId,
    kind: 'deal',
    value,
    note: changed.flatMap((one) => (one.leadId === leadId ? one.tag : [])).join(', '),
  }));
}

/** Adds and removes, and never replaces, so two people who tag at once lose nothing. It changes all the leads or none. */
export async function tagLeads(
  transaction: Db,
  { ids, add, remove }: TagChange,
  viewer: Viewer,
): Promise<void> {
  await keepLeadsInPlace(transaction);
  const leads = await lockLeads(transaction, ids, viewer);
  const removed = await removeTags(transaction, ids, remove);
  const added = await addTags(
    transaction,
    leads.flatMap(({ id }) => add.map((tag) => ({ leadId: id, tag }))),
  );
  const counts = await countTags(
    transaction,
    added.map(({ leadId }) => leadId),
  );
  const full = leads.find(({ id }) => (counts.get(id) ?? 0) > DEAL_LIMITS.tags);
  if (full)
    throw invalid({
      add: `A lead may have at most ${DEAL_LIMITS.tags} tags, and ${full.name} would have more`,
    });

  const lines = [...linesOf('tags-removed', removed), ...linesOf('tags-added', added)];
  await recordHistory(transaction, viewer, lines);
  await summariseSearch(
    transaction,
    lines.map(({ leadId }) => leadId),
  );
}

/** Of the leads that the viewer may see, the commonest first. */
export function listTags(db: Db, viewer: Viewer): Promise<{ tag: string; leads: number }[]> {
  return visibleLeads(db, viewer)
    .innerJoin('leadTags', 'leadTags.leadId', 'leads.id')
    .select([sql<string>`min(tag)`.as('tag'), sql<number>`count(distinct lead_id)`.as('leads')])
    .where('isRemoved', '=', false)
    .groupBy(sql`fold_text(tag)`)
    .orderBy(sql`2 desc, 1`)
    .limit(MOST_LISTED)
    .execute();
}
