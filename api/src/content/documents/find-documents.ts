import type { Catalogue, DocumentList, DocumentQuery } from '@parkota/api-contract';
import { addressesOf, conform, textsOf } from '@parkota/contract/documents';
import { addressKey } from '@parkota/contract/release';
import { sql } from 'kysely';
import { containing } from '../../platform/db/like';
import type { Db } from '../../platform/db/schema';
import { listDocuments, outsideBin, titleOf, toItem, type ListedDocument } from './read-documents';

const EXCERPT = { before: 40, length: 160 };

/** A former address counts only while nothing has it now. */
function atAddress(documents: ListedDocument[], path: string): ListedDocument[] {
  const isWanted = (candidate: string): boolean => addressKey(candidate) === addressKey(path);
  const present = documents.filter((document) => addressesOf(document).some(isWanted));
  return present.length > 0 ? present : documents.filter(({ formerPaths }) => formerPaths.some(isWanted));
}

function startingWords({ starting, kind }: ListedDocument): string {
  return textsOf(kind.schema, conform(kind.schema, starting?.data ?? {}, 'shape').data).join('\n');
}

/** Those that hold every word: first by their title, then by the whole phrase, then by its words apart. */
async function search(db: Db, documents: ListedDocument[], q: string): Promise<DocumentList['items']> {
  const phrase = q.toLowerCase();
  const terms = phrase.split(/\s+/);
  const rows = await db
    .selectFrom('documents')
    .select(['name', 'words'])
    .where((eb) =>
      eb.and(terms.map((term) => eb(sql`concat_ws(' ', title, path, words)`, 'ilike', containing(term)))),
    )
    .execute();
  const edited = new Map(rows.map(({ name, words }) => [name, words]));

  const found = documents.flatMap((document) => {
    const words = document.record.revision ? (edited.get(document.id) ?? '') : startingWords(document);
    const [title, lower] = [titleOf(document).toLowerCase(), words.toLowerCase()];
    const all = `${title} ${document.path?.toLowerCase() ?? ''} ${lower}`;
    if (!terms.every((term) => all.includes(term))) return [];
    const at = lower.indexOf(lower.includes(phrase) ? phrase : (terms[0] ?? ''));
    const start = at < EXCERPT.before ? 0 : words.indexOf(' ', at - EXCERPT.before) + 1;
    const excerpt = Array.from(words.slice(Math.min(start, Math.max(at, 0))).slice(0, 2 * EXCERPT.length))
      .slice(0, EXCERPT.length)
      .join('');
    const rank = title.includes(phrase) ? 0 : lower.includes(phrase) ? 1 : 2;
    return { rank, item: { ...toItem(document), excerpt: excerpt.replaceAll('\n', ' · ') } };
  });
  return found.toSorted((a, b) => a.rank - b.rank).map(({ item }) => item);
}

export async function findDocuments(db: Db, { kind, path, q, bin }: DocumentQuery): Promise<DocumentList> {
  const all = await listDocuments(db, bin ? sql`not ${outsideBin}` : outsideBin);
  const documents = (path ? atAddress(all, path) : all).filter((one) => !kind || one.kind.name === kind);
  return { items: q ? await search(db, documents, q) : documents.map(toItem) };
}

/** The courses and services that are published, or with `withHidden`, all that an enquiry may ever have named. */
export async function readCatalogue(db: Db, withHidden = false): Promise<Catalogue['items']> {
  return (await listDocuments(db)).flatMap((document) => {
    const { id, slug, path, status, kind } = document;
    const isPublished = status === 'published';
    return kind.catalogue && (isPublished || withHidden)
      ? { slug, name: titleOf(document), path, group: kind.catalogue, id, isPublished, kindLabel: kind.label }
      : [];
  });
}
