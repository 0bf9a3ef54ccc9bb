// During a trial a shell holds two editions, each with its own cache. A cookie says which one a browser gets.
import type { IncomingMessage } from 'node:http';
import { ADMIN_SECTION, STAFF_PATH } from '@parkota/api-contract/rules/staff';
import { sideCookie, sideOf, type Side } from '@parkota/api-contract/rules/trials';
import { NEXT_PAGE_PATH } from '@parkota/contract/shell';
import { isbot } from 'isbot';
import { LRUCache } from 'lru-cache';
import type { Answer } from '../pages/answer';
import type { Edition } from '../site/edition';

/** What one request is served from. */
export interface Choice {
  edition: Edition;
  /** Set when the answer depends on the cookie. Unless it is empty, it is sent as `Set-Cookie`. */
  cookie?: string;
}

type Request = Pick<IncomingMessage, 'headers' | 'method' | 'url'>;

/** Browsers have few different names, so a cached page need not pay for the long pattern. */
const robots = new LRUCache<string, boolean>({ max: 2000, memoMethod: (name) => name === '' || isbot(name) });

/** A request whose page is not cached is looked at twice. A second draw would favour the side whose cache is fuller. */
const draws = new WeakMap<Request, number>();

function isOfTrial({ trial }: Edition, { trialId }: Side): boolean {
  return trial !== undefined && trialId >= trial.firstId && trialId <= trial.id;
}

/** Its trial has ended, or else has begun on another replica and this one has not heard yet. */
export function hasUnknownSide(live: Edition, { headers }: Request): boolean {
  const side = sideOf(headers.cookie);
  return side !== undefined && !isOfTrial(live, side);
}

/** Someone who is already on the site without a side came before the trial, or refuses cookies. They keep the old one. */
function isArriving({ snapshot }: Edition, { method, url = '', headers }: Request): boolean {
  if (method === 'POST' || url.startsWith(NEXT_PAGE_PATH)) return false;
  return headers['sec-fetch-site'] !== 'same-origin' && !headers.referer?.startsWith(`${snapshot.site.url}/`);
}

/** `address` is that of the page which is wanted. */
export function chooseSide(live: Edition, request: Request, address: string, random = Math.random): Choice {
  const { trial, snapshot } = live;
  const held = sideOf(request.headers.cookie);
  const isHeld = held !== undefined && isOfTrial(live, held);
  const cleared = held && !isHeld ? sideCookie(snapshot.site.url) : undefined;
  if (!trial) return { edition: live, cookie: cleared };

  // The admin edits what is live, so it is in no trial.
  const isAdmin = trial.section === ADMIN_SECTION && STAFF_PATH.test(address);
  const isRobot = robots.memo(request.headers['user-agent']?.slice(0, 300) ?? '');
  if (isAdmin || isRobot || !(isHeld || isArriving(live, request)))
    return { edition: live, cookie: cleared ?? '' };
  if (isHeld) return { edition: held.name === 'new' ? trial.edition : live, cookie: '' };

  const draw = draws.get(request) ?? random();
  draws.set(request, draw);
  const name = draw * 100 < trial.share ? 'new' : 'old';
  return {
    edition: name === 'new' ? trial.edition : live,
    cookie: sideCookie(snapshot.site.url, { name, trialId: trial.id }),
  };
}

const marked = new WeakMap<Answer, Map<string, Answer>>();

/** The answer as one side gets it, which no cache between the shell and the browser may keep. */
export function markSide(answer: Answer, { cookie }: Choice): Answer {
  if (cookie === undefined) return answer;
  const known = marked.get(answer)?.get(cookie);
  if (known) return known;
  const headers = {
    ...answer.headers,
    'cache-control': String(answer.headers['cache-control']).replace('public', 'private'),
    vary: 'accept-encoding, cookie',
    // With the same tag, a CDN's earlier copy would get a 304, and could take this visitor's cookie from it.
    ...(cookie && { 'set-cookie': cookie, etag: String(answer.headers.etag).replace('"', '"side-') }),
  };
  const made = { ...answer, headers };
  marked.set(answer, (marked.get(answer) ?? new Map<string, Answer>()).set(cookie, made));
  return made;
}
