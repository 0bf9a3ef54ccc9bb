import { MOST_BYTES_HEADER, NEXT_PAGE_PATH, type NextPage } from '@parkota/contract/shell';

const MOST_KEPT = 60;
/** A request that has taken longer may never be answered, so the visitor's next try makes another. */
const STALLED_MS = 5000;

/** The server could not be reached at all. */
export class ConnectionError extends Error {}

/** Null when the address is no page. Undefined when the answer would have been too large. */
type Answer = NextPage | null | undefined;

/** What the data of a page that nobody has touched may cost. */
export interface Allowance {
  mostBytes: number;
  /** Hears the size of the answer, which was left out if that is more. */
  onSize?: (bytes: number) => void;
}

interface Kept {
  answer: Promise<Answer>;
  askedAt: number;
  hasArrived: boolean;
}

/** The data of pages that were seen or fetched ahead, by their addresses. */
const kept = new Map<string, Kept>();

const addressOf = (url: URL): string => url.pathname + url.search;

export async function askServer(url: URL, allowance?: Allowance): Promise<Answer> {
  const headers: HeadersInit = allowance ? { [MOST_BYTES_HEADER]: String(allowance.mostBytes) } : {};
  const { response, text } = await fetch(`${NEXT_PAGE_PATH}?address=${encodeURIComponent(addressOf(url))}`, {
    headers,
  })
    .then(async (answer) => ({ response: answer, text: await answer.text() }))
    .catch(() => Promise.reject(new ConnectionError()));
  const { status } = response;
  const size = response.headers.get(status === 204 ? MOST_BYTES_HEADER : 'content-length');
  if (size) allowance?.onSize?.(Number(size));
  if (status === 204) return undefined;
  // Whatever else answers, such as a proxy or a Wi-Fi network's login, is better seen as the page that it is.
  return status === 200 && text.startsWith('{') ? JSON.parse(text) : null;
}

export function keepPage(url: URL, answer: Promise<Answer>): void {
  const address = addressOf(url);
  const entry = { answer, askedAt: performance.now(), hasArrived: false };
  const forget = (): unknown => kept.get(address) === entry && kept.delete(address);
  kept.delete(address);
  kept.set(address, entry);
  for (const oldest of [...kept.keys()].slice(0, -MOST_KEPT)) kept.delete(oldest);
  answer.then((page) => {
    entry.hasArrived = true;
    return typeof page?.boot.target === 'object' || forget();
  }, forget);
}

export const isAskedFor = (url: URL): boolean => kept.has(addressOf(url));

/** Whether the page would come from memory, and so may be out of date. */
export const isInMemory = (url: URL): boolean => kept.get(addressOf(url))?.hasArrived === true;

export const forgetPages = (): void => kept.clear();

export async function getPage(url: URL, allowance?: Allowance): Promise<Answer> {
  const entry = kept.get(addressOf(url));
  if (entry && (entry.hasArrived || performance.now() - entry.askedAt < STALLED_MS)) {
    const page = await entry.answer;
    if (page !== undefined) return page;
  }
  const answer = askServer(url, allowance);
  keepPage(url, answer);
  return answer;
}
