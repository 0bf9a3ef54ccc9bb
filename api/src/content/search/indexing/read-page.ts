import { createHash } from 'node:crypto';
import { conform, type Data, type Kind } from '@parkota/contract/documents';
import { sql } from 'kysely';
import type { Db } from '../../../platform/db/schema';
import { listDocuments, outsideBin, titleIn, type ListedDocument } from '../../documents/read-documents';
import { readSettings } from '../../site/settings';
import { isSearched, lastDayOf } from '../public-page';
import type { Entry, EntryReader } from './entry';
import { inEachLanguage, readHindi } from './read-hindi';
import { shownTexts } from './shown-texts';

const digestOf = (value: unknown): string =>
  createHash('sha1').update(JSON.stringify(value)).digest('base64');

/** Gives the function that digests all that a release decides about a page. */
export function createStamper(): (page: ListedDocument) => string {
  const kinds = new Map<Kind, string>();
  return ({ kind, record, starting, path }) => {
    const shape = kinds.get(kind) ?? digestOf({ ...kind, documents: null, templates: null });
    kinds.set(kind, shape);
    return digestOf([shape, path, record.revision ?? starting]);
  };
}

export interface SearchedPage extends ListedDocument {
  path: string;
  data: Data;
  /** If it is published. */
  hindi?: Data;
}

export async function findSearchedPage(db: Db, id: string): Promise<SearchedPage | undefined> {
  const [page] = await listDocuments(db, sql`name = ${id} and ${outsideBin}`);
  if (!page?.path || !isSearched(page)) return undefined;
  const row = await db.selectFrom('documents').select('data').where('name', '=', id).executeTakeFirst();
  const { data } = conform(page.kind.schema, row?.data ?? page.starting?.data ?? {}, 'shape');
  if (!row || data.isIndexed === false) return undefined;
  const hindi = await readHindi(db, {
    subject: 'documents',
    rowId: page.record.rowId,
    schema: page.kind.schema,
    data,
  });
  return { ...page, path: page.path, data, hindi };
}

/** Without the other settings' marks, and without the addresses of Markdown's links. */
export function plain(text: unknown, siteName = ''): string {
  if (typeof text !== 'string') return '';
  return text.replaceAll('{name}', () => siteName).replace(/\{\w+\}|\]\([^()]*\)/g, ' ');
}

function toEntry(page: SearchedPage, data: Data, name: string | undefined): Entry {
  const { id, kind, path } = page;
  const texts = shownTexts(kind, data);
  const siteName = texts.some((text) => text.includes('{name}')) ? name : undefined;
  const read = (text: unknown): string => plain(text, siteName);
  const offer = kind.catalogue ? [kind.label, data.duration, data.level] : [];
  return {
    label: kind.plural ? kind.label : 'Page',
    path,
    title: read(titleIn(data, kind)),
    summary: read(data.description),
    about: [data.description, path, ...offer].map(read),
    texts: texts.map(read),
    boost: kind.catalogue ? 3 : 1,
    endsOn: lastDayOf(page),
    pageId: id,
    stamp: createStamper()(page),
    siteName,
  };
}

export const readPage: EntryReader = async (db, id) => {
  const page = await findSearchedPage(db, id);
  if (!page) return [];
  const isNamed = JSON.stringify([page.data, page.hindi]).includes('{name}');
  const name = isNamed ? (await readSettings(db)).name : undefined;
  return inEachLanguage(page.data, page.hindi, (data) => toEntry(page, data, name));
};
