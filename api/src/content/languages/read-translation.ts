import type { Translation, TranslationItem, TranslationText } from '@parkota/api-contract';
import {
  addressesOf,
  isWithheld,
  matchLayer,
  type Layer,
  type MatchedText,
} from '@parkota/contract/documents';
import { pathIn } from '@parkota/contract/language';
import { addressKey } from '@parkota/contract/release';
import type { Selectable } from 'kysely';
import type { Db } from '../../platform/db/schema';
import { listDocuments, titleOf } from '../documents/read-documents';
import type { Original } from './originals';
import { OWNER_COLUMNS, type LanguageTables } from './tables';

export const ROW_COLUMNS = ['id', 'words', 'draft', 'isHidden', 'version', 'updatedAt'] as const;
export type Row = Pick<Selectable<LanguageTables['translations']>, (typeof ROW_COLUMNS)[number]>;

/** Something English, with its Hindi. */
export interface Pair {
  original: Original;
  /** Absent until the first save. */
  row?: Row;
}

export async function readPair(db: Db, original: Original): Promise<Pair> {
  const row = await db
    .selectFrom('translations')
    .select(ROW_COLUMNS)
    .where(OWNER_COLUMNS[original.subject], '=', original.rowId)
    .executeTakeFirst();
  return { original, row };
}

/** The words that wait to be published: the owner's, or else those that came with the site. */
export function draftOf({ original, row }: Pair): Layer | undefined {
  return row?.draft ?? (row?.words ? undefined : original.shipped);
}

/** What an editor works on. */
export const workingLayer = (pair: Pair): Layer => draftOf(pair) ?? pair.row?.words ?? { texts: [] };

export function matchPair(pair: Pair, layer = workingLayer(pair)): MatchedText[] {
  return matchLayer(pair.original.schema, pair.original.data, layer);
}

export function statusOf(pair: Pair): TranslationItem['status'] {
  if (pair.row?.isHidden) return 'hidden';
  if (pair.row?.words) return 'published';
  return draftOf(pair) ? 'draft' : 'none';
}

/** Hindi takes more characters than English for the same words, since each vowel sign counts. */
export const maxLengthOf = ({ schema }: Pick<MatchedText, 'schema'>): number =>
  Math.ceil((schema.maxLength ?? 10_000) * 1.5);

export function toItem(pair: Pair, matched = matchPair(pair)): TranslationItem {
  const { subject, id, title, group, path } = pair.original;
  const count = (state: MatchedText['state']): number => matched.filter((one) => one.state === state).length;
  return {
    subject,
    id,
    title,
    group,
    status: statusOf(pair),
    hasDraft: Boolean(draftOf(pair)),
    isByModel: matched.some(({ translated }) => translated?.isByModel),
    path: path && pathIn('hi', path),
    counts: { total: matched.length, missing: count('missing'), outdated: count('outdated') },
  };
}

function toText(matched: MatchedText): TranslationText {
  const { key, path, labels, schema, english, translated, fallback, state } = matched;
  return {
    key,
    path: path.join('.'),
    labels,
    widget: schema.widget === 'longText' || schema.widget === 'richText' ? schema.widget : 'text',
    maxLength: maxLengthOf(matched),
    english,
    text: translated?.text ?? '',
    fallback,
    state,
    was: state === 'outdated' ? (translated?.english ?? null) : null,
    isWithheld: isWithheld(matched),
    isByModel: Boolean(translated?.isByModel),
  };
}

async function warningFor(db: Db, { path, isPublic }: Original): Promise<string | null> {
  if (!isPublic) return 'Visitors see the Hindi only while the English is published.';
  if (!path) return null;
  const wanted = pathIn('hi', path);
  const holder = (await listDocuments(db)).find(
    (other) =>
      other.status === 'published' &&
      addressesOf(other).some((own) => addressKey(own) === addressKey(wanted)),
  );
  return holder
    ? `The page "${titleOf(holder)}" has the address ${wanted}. Give it another, and this Hindi page appears there.`
    : null;
}

export async function toTranslation(db: Db, pair: Pair): Promise<Translation> {
  const matched = matchPair(pair);
  return {
    ...toItem(pair, matched),
    version: pair.row?.version ?? 0,
    previewPath: pair.original.previewPath ?? null,
    warning: await warningFor(db, pair.original),
    texts: matched.map(toText),
  };
}
