import { MOST_LABELS, type ReleasedCalls, type SourceLabel, type SourceLabels } from '@parkota/api-contract';
import { cutText } from '@parkota/api-contract/rules/cut-text';
import type { Context } from '../platform/context';
import type { Db } from '../platform/db/schema';
import { invalid } from '../platform/http/errors';
import { cut } from './fields/cut';
import { pathOf } from './fields/read-label';
import { readPerson } from './fields/read-person';
import type { SentLead } from './sent-lead';
import { lockSource, takeLeads } from './store-reading';
import type { SourceRow } from './tables';

const STEP = 100;

async function heldLeads(db: Db, ids: string[]): Promise<{ id: string; lead: SentLead }[]> {
  if (ids.length === 0) return [];
  const rows = await db
    .selectFrom('heldCalls')
    .select(['id', 'lead', 'createdAt'])
    .where('id', 'in', ids)
    .orderBy('createdAt')
    .execute();
  return rows.flatMap(({ id, lead, createdAt }) =>
    lead ? { id, lead: { ...lead, sentAt: new Date(lead.sentAt ?? createdAt) } } : [],
  );
}

/** Oldest first. */
async function idsOfHeldLeads(db: Db, sourceId: number): Promise<string[]> {
  const rows = await db
    .selectFrom('heldCalls')
    .select('id')
    .where('sourceId', '=', sourceId)
    .where('lead', 'is not', null)
    .orderBy('createdAt')
    .execute();
  return rows.map(({ id }) => id);
}

/** The labels of a source's held calls and of its latest leads, each with what it is taken for. */
export async function listLabels(db: Db, { id, seenLabels, chosenLabels }: SourceRow): Promise<SourceLabels> {
  const held = (await heldLeads(db, (await idsOfHeldLeads(db, id)).slice(-20))).map(
    ({ lead }) => lead.fields,
  );
  const examples = new Map(
    held
      .flat()
      .flatMap((field) => (field[1] ? [[cut(pathOf(field), 200), cutText(field[1], 80)] as const] : [])),
  );
  const ofHeld = held.toReversed().flatMap((fields) => readPerson(fields, chosenLabels).labels);
  const meanings = new Map(
    [...ofHeld, ...seenLabels, ...chosenLabels].map(({ label, meaning }) => [label, meaning]),
  );
  meanings.delete('');
  const items = [...meanings].map(([label, meaning]) => ({
    label,
    meaning,
    example: examples.get(label) ?? null,
  }));
  return { items: items.slice(0, MOST_LABELS) };
}

async function releaseStep(transaction: Db, source: SourceRow, ids: string[]): Promise<number> {
  const current = await lockSource(transaction, source);
  const held = await heldLeads(transaction, ids);
  const left = await takeLeads(
    transaction,
    current,
    held.map(({ lead }) => lead),
  );
  const taken = held.filter(({ lead }) => !left.includes(lead)).map(({ id }) => id);
  if (taken.length > 0) await transaction.deleteFrom('heldCalls').where('id', 'in', taken).execute();
  return taken.length;
}

/** Remembers what the owner says that labels are, and reads the source's held calls again. */
export async function chooseLabels(
  { db, outbox }: Context,
  source: SourceRow,
  labels: SourceLabel[],
): Promise<ReleasedCalls> {
  await db.transaction().execute(async (transaction) => {
    const { chosenLabels } = await lockSource(transaction, source);
    const all = [...new Map([...chosenLabels, ...labels].map((one) => [one.label, one])).values()];
    if (all.length > MOST_LABELS)
      throw invalid({ labels: `A source remembers at most ${MOST_LABELS} labels.` });
    await transaction
      .updateTable('sources')
      .set({ chosenLabels: JSON.stringify(all), lacksName: false })
      .where('id', '=', source.id)
      .execute();
  });
  const ids = await idsOfHeldLeads(db, source.id);
  let cameIn = 0;
  for (let from = 0; from < ids.length; from += STEP) {
    cameIn += await db
      .transaction()
      .execute((transaction) => releaseStep(transaction, source, ids.slice(from, from + STEP)));
    outbox.wake();
  }
  return { cameIn, stillHeld: ids.length - cameIn };
}
