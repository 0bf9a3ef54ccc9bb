// Visitors who keep their cookie, and whose every request goes to the next of the shells.
import { setTimeout as sleep } from 'node:timers/promises';
import { versionsIn } from '../support/releases';

export const BROWSER = 'Mozilla/5.0 (Linux; Android 13) AppleWebKit/537.36 Chrome/126.0 Mobile Safari/537.36';

export function newVisitor(urls: string[], section: string, browser = BROWSER) {
  let turn = 0;
  const visitor = {
    cookie: '',

    async ask(path: string, init: RequestInit = {}) {
      const headers = { 'user-agent': browser, cookie: visitor.cookie };
      const response = await fetch(urls[turn++ % urls.length] + path, { ...init, headers });
      const [given] = response.headers.getSetCookie();
      if (given) visitor.cookie = given.includes('Max-Age=0') ? '' : given.split(';')[0];
      return response;
    },

    async read(path: string) {
      const response = await visitor.ask(path);
      if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
      return response.text();
    },

    /** The first page's wording. Rejects unless its HTML, its data and its scripts are all of one release. */
    async wording() {
      const html = await visitor.read(`/${section}`);
      const scripts = html.match(new RegExp(`/assets/${section}/[^"]+`, 'g'));
      const nextPage = turn;
      const code = await Promise.all(scripts.map((path) => visitor.read(path)));
      // However many scripts there were, the next page comes from the next shell.
      turn = nextPage;
      const wordings = new Set([html, ...code].join().match(/wording-\w+/g));
      if (wordings.size !== 1 || !scripts.every((path) => path.includes(versionsIn(html)[section])))
        throw new Error(`A page has two versions: ${[...wordings].join()}`);
      return [...wordings][0];
    },
  };
  return visitor;
}

/** Old visitors and new ones keep coming. The result stops them, and gives their number of pages and what failed. */
export function startTraffic(urls: string[], section: string) {
  const [stop, failures] = [new AbortController(), []];
  let pages = 0;
  const regular = newVisitor(urls, section);
  const loops = [() => regular, () => newVisitor(pages % 2 ? urls : urls.toReversed(), section)].map(
    async (next) => {
      while (!stop.signal.aborted) {
        await next()
          .wording()
          .then(
            () => pages++,
            (error) => failures.push(String(error)),
          );
        await sleep(50);
      }
    },
  );
  return async () => {
    stop.abort();
    await Promise.all(loops);
    return { pages, failures };
  };
}
