// 100 deploys while visitors keep asking.
import { setTimeout as sleep } from 'node:timers/promises';
import { buildFixture, pack, replaceWords, upload, versionsIn } from '../support/releases';
import { startSite } from '../support/site';
import { mapValues, spread } from './figures';
import { AS_STARTED, familyResidentMb } from './processes';

const DEPLOYS = 100;
const VISITORS = 8;
/** Each visitor waits this long between pages, so that the load is the same on a fast machine and a slow one. */
const PAUSE_MS = 20;
const WARM_UP_MS = 10_000;
const TIME_LIMIT_MS = 10 * 60_000;

const wordingsIn = (text: string) => new Set(text.match(/wording-\d+/g));

/** Visitors ask for cached and uncached pages, of the section that is deployed and of the others. */
function startLoad(url: string) {
  const counts = { requests: 0, failedRequests: 0, pagesCompared: 0, mixedPages: 0 };
  const done = new AbortController();
  const signal = AbortSignal.any([done.signal, AbortSignal.timeout(TIME_LIMIT_MS)]);

  async function get(path: string) {
    counts.requests++;
    const response = await fetch(url + path, { signal: AbortSignal.timeout(10_000) });
    const text = await response.text();
    if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
    return text;
  }

  /** The HTML, the version that it names and the scripts that it asks for must all be of one release. */
  async function compare(html: string) {
    const scripts = html.match(/\/assets\/drills\/[^"]+/g);
    const inScripts = wordingsIn((await Promise.all(scripts.map(get))).join());
    const [inHtml] = wordingsIn(html);
    const isOneRelease =
      scripts.every((path) => path.includes(versionsIn(html).drills)) &&
      inScripts.size === 1 &&
      inScripts.has(inHtml);
    counts.pagesCompared++;
    if (!isOneRelease) counts.mixedPages++;
  }

  async function visit(turn: number) {
    const path = ['/drills', '/', `/drills/cases/${turn % 40}`, '/services', '/drills/second'][turn % 5];
    const html = await get(path);
    if (path === '/drills' || path === '/drills/second') await compare(html);
  }

  const visitors = Array.from({ length: VISITORS }, async (_, first) => {
    for (let turn = first; !signal.aborted; turn++) {
      await visit(turn).catch(() => counts.failedRequests++);
      await sleep(PAUSE_MS);
    }
  });

  return {
    signal,
    async stop() {
      done.abort();
      await Promise.all(visitors);
      return counts;
    },
  };
}

async function measureDeploys(settings: Record<string, string>) {
  const drills = await buildFixture('mfe-drills');
  // Apart, so that the memory that is measured is only that of the shell and its contained releases.
  const api = await startSite({}, { only: 'api' });
  const shell = await startSite({ API_URL: api.url, ...settings }, { only: 'shell' });
  const memory = () => familyResidentMb(shell.process.child.pid);
  let load: ReturnType<typeof startLoad> | undefined;
  let stalePages = 0;

  async function deploy(number: number) {
    const archive = await pack(replaceWords(drills, { WORDING: `wording-${number}` }));
    const startedAt = performance.now();
    const { status, message } = await upload(shell, 'drills', archive);
    const took = performance.now() - startedAt;
    if (status !== 200) throw new Error(`Deploy ${number} failed: ${message}`);
    if (!wordingsIn(await (await fetch(`${shell.url}/drills`)).text()).has(`wording-${number}`)) stalePages++;
    return took;
  }

  try {
    await deploy(0);
    load = startLoad(shell.url);
    await sleep(WARM_UP_MS);
    const memoryBeforeMb = memory();
    const [times, memoryMb] = [[], []];
    while (times.length < DEPLOYS && !load.signal.aborted) {
      times.push(await deploy(times.length + 1));
      memoryMb.push(memory());
    }
    // The last release's predecessor is still ending as its deploy returns.
    await sleep(1000);
    const memoryAfterMb = memory();
    const counts = await load.stop();
    return {
      Deploys: times.length,
      'From the upload until it is served, ms': spread(times),
      Requests: counts.requests,
      'Requests that failed': counts.failedRequests,
      'Pages compared with their scripts': counts.pagesCompared,
      'Pages that mixed two versions': counts.mixedPages,
      'Old pages after a deploy had returned': stalePages,
      "The shell's memory before, MB": memoryBeforeMb,
      'After each tenth, MB': memoryMb.filter((_, index) => index % 10 === 9).join(', '),
      'Growth, MB': memoryAfterMb - memoryBeforeMb,
    };
  } finally {
    await load?.stop();
    await Promise.all([shell.close(), api.close()]);
  }
}

export async function benchDeploys() {
  const [usual, without] = [await measureDeploys(AS_STARTED), await measureDeploys({})];
  return {
    'Deploys under load': mapValues(usual, (figure, name) => ({
      'As `npm start` runs it': figure,
      'Without `MALLOC_ARENA_MAX`': without[name],
    })),
  };
}
