import { sql } from 'kysely';
import type { Db } from '../../platform/db/schema';
import { invalid } from '../../platform/http/errors';
import { listDocuments } from './read-documents';

/** The given documents take, in their new order, the places that they hold among their kind. Others stay put. */
export async function orderDocuments(db: Db, ids: string[]): Promise<void> {
  const documents = await listDocuments(db);
  const kind = documents.find(({ id }) => id === ids[0])?.kind.name;
  const present = documents.filter((one) => one.kind.name === kind).map(({ id }) => id);
  const given = new Set(ids);
  if (present.filter((id) => given.has(id)).length !== ids.length)
    throw invalid({ ids: 'Give documents of one kind, each of them once.' });

  const queue = ids.toReversed();
  const ordered = present.map((id) => (given.has(id) ? queue.pop() : id));
  await sql`
    update documents set position = place from unnest(${ordered}::text[]) with ordinality as ordered (name, place)
    where documents.name = ordered.name`.execute(db);
}
