// Stored links are read at their pages' present addresses.
import type { Data, SectionKind } from '@parkota/contract/documents';
import {
  atPresentAddress,
  LINKED_PAGES,
  linkedPagesIn,
  pageFinder,
  redirectKey,
  splitAddress,
  type LinkedPages,
} from '@parkota/contract/release';
import { sql } from 'kysely';
import type { Db } from '../../platform/db/schema';
import { listRedirects } from '../redirects/list-redirects';
import { listDocuments, outsideBin, type ListedDocument } from './list-documents';
import { readKinds } from './live-kinds';
import { linksInFields, rewriteFields } from './written-links';

/** With an id after it, stands for a page that is in the bin or gone: another may have its address by now. */
export const DELETED_PAGE = '/_parkota/deleted/';

export interface Followed {
  href: string;
  /** Of the page that it means, if it means one. */
  id?: string;
  /** Absent once that page is deleted. */
  page?: ListedDocument;
}

/** Reads the pages that these links mean, and gives a function that follows any of the links. */
export async function linkFollower(
  db: Db,
  hrefs: string[],
  linked: LinkedPages,
): Promise<(href: string) => Followed> {
  if (hrefs.length === 0) return (href) => ({ href });
  const findPage = pageFinder(await readKinds(db));
  const idOf = (href: string): string | undefined => findPage(splitAddress(href)[0], linked);
  const ids = [...new Set(hrefs.flatMap((href) => idOf(href) ?? []))];
  const listed = await listDocuments(db, sql`${outsideBin} and name = any(${ids}::text[])`);
  const pages = new Map(listed.map((page) => [page.id, page]));
  // The owner may have put a redirect in the place of a page that is gone.
  const redirects = pages.size < ids.length ? await listRedirects(db) : [];
  const redirected = new Set(redirects.map(({ from }) => redirectKey(from)));
  return (href) => {
    const id = idOf(href);
    const page = pages.get(id ?? '');
    if (!id || (!page && redirected.has(redirectKey(href)))) return { href };
    const [, search, hash] = splitAddress(href);
    return { id, page, href: page ? atPresentAddress(href, page) : DELETED_PAGE + id + search + hash };
  };
}

export function withLinkedPages(data: Data, linked: LinkedPages): Data {
  const { [LINKED_PAGES]: _, ...fields } = data;
  return Object.keys(linked).length > 0 ? { ...fields, [LINKED_PAGES]: linked } : fields;
}

/** A document's data as it would be typed and stored today. */
export async function followLinks(db: Db, { schema }: SectionKind, data: Data): Promise<Data> {
  const hrefs = linksInFields(schema, data).map(({ href }) => href);
  const follow = await linkFollower(db, hrefs, linkedPagesIn(data));
  const linked = hrefs.map(follow).flatMap(({ href, id }) => (id ? [[splitAddress(href)[0], id]] : []));
  const followed = rewriteFields(schema, data, (href) => follow(href).href);
  return withLinkedPages(followed, Object.fromEntries(linked));
}
