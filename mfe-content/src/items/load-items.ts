import { readAnswer } from '@parkota/api-contract/client';
import { ITEM_LIMITS, type ItemKind } from '@parkota/api-contract/rules/publishing';
import type { LoaderArgs, PageMeta, Site } from '@parkota/contract';
import { fillWords, wordsOf } from '@parkota/kit';
import { LIST_WORDS } from './words';

const PAGE_SIZE = 12;
/** How far past its own page a search counts. */
const COUNTED_PAGES = 4;

/** One page of a list. */
export interface Listing<Item> {
  /** Null when the list could not be loaded. */
  items: Item[] | null;
  q: string;
  tag: string;
  page: number;
  total: number;
  /** A broad search is not counted to its end. */
  hasMore: boolean;
  pageCount: number;
}

export function isId(value: string | undefined): value is string {
  return /^[1-9]\d{0,8}$/.test(value ?? '');
}

export function pageNumberOf(value: string | null | undefined): number {
  return /^[1-9]\d{0,5}$/.test(value ?? '') ? Number(value) : 1;
}

/** Whatever stands in the address, as a search that the API accepts. */
export function searchWordsOf(value: string | null | undefined): string {
  const words = (value ?? '').replace(/\p{Cc}/gu, ' ').trim();
  return Array.from(words).slice(0, ITEM_LIMITS.search).join('');
}

export async function loadListing<Item>(
  kind: ItemKind,
  { query, fetchApi }: LoaderArgs,
): Promise<Listing<Item>> {
  const q = searchWordsOf(query.q);
  const page = pageNumberOf(query.page);
  const tag = searchWordsOf(query.tag);
  const countUpTo = (page + COUNTED_PAGES) * PAGE_SIZE;
  const search = new URLSearchParams({
    brief: 'true',
    limit: `${PAGE_SIZE}`,
    page: `${page}`,
    ...(q && { q, countUpTo: `${countUpTo}` }),
    ...(tag && { tag }),
  });
  try {
    const response = await fetchApi(`/api/${kind}?${search.toString()}`);
    const items = await readAnswer<Item[]>(response);
    const total = Number(response.headers.get('x-total-count'));
    return {
      items,
      q,
      tag,
      page,
      total,
      hasMore: q !== '' && total === countUpTo,
      pageCount: Math.ceil(total / PAGE_SIZE),
    };
  } catch {
    return { items: null, q, tag, page, total: 0, hasMore: false, pageCount: 0 };
  }
}

/** A page beyond the last is missing, so that search engines do not index an endless run of empty ones. */
export function listingMeta(
  title: string,
  { items, page, tag }: Listing<unknown>,
  site: Site,
): Pick<PageMeta, 'title' | 'status'> {
  const isBeyondLast = items?.length === 0 && (page > 1 || tag !== '');
  const name = tag ? `${title}: ${tag}` : title;
  return {
    title: page > 1 ? fillWords(wordsOf(LIST_WORDS, site).title, { name, page }) : name,
    status: items ? (isBeyondLast ? 404 : 200) : 503,
  };
}

export type Found<Item> = { item: Item; status: 200 } | { item: null; status: 404 | 503 };

/** What can be neither an id nor a slug is missing, with no call. */
export async function loadItem<Item>(kind: ItemKind, { params, fetchApi }: LoaderArgs): Promise<Found<Item>> {
  const { id = '' } = params;
  if (!/^[\p{L}\p{M}\p{N}-]{1,120}$/u.test(id) || /^(all|published|0\d*)$/i.test(id))
    return { item: null, status: 404 };
  try {
    const response = await fetchApi(`/api/${kind}/${encodeURIComponent(id)}`);
    if (response.status === 404) return { item: null, status: 404 };
    return { item: await readAnswer<Item>(response), status: 200 };
  } catch {
    return { item: null, status: 503 };
  }
}
