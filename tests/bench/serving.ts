// What each site's server can do, and what it takes.
import { PAGES } from '../site/routes';
import { COMPARED_PAGES, type Contenders } from './contenders';
import { inTurns, mapValues, spread, times } from './figures';
import { get, runLoad } from './load';
import { DYNAMIC } from './next-peer';
import { cpuMs, residentMb } from './processes';

const ROUNDS = 5;
const SECONDS = 4;
const [RENDERS, ROUNDS_OF_RENDERS] = [100, 9];

type Server = Contenders['parkota'];

const pagesPerSecond =
  ({ port }: Server, request: string) =>
  async () =>
    (await runLoad({ port, next: () => request, seconds: SECONDS })).perSecond;

async function fetchPage(url: string, encoding: string) {
  const response = await fetch(url, { headers: { 'accept-encoding': encoding } });
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  return response.text();
}

let changes = 0;

/** Only a change of content empties Parkota's cache. Next gets the same pauses, so its CPU's caches are as cold. */
async function cpuAfterChanges({ shell }: Contenders, { pid }: Server, work?: () => Promise<unknown>) {
  const before = cpuMs(pid);
  for (let done = 0; done < RENDERS; done++) {
    await shell.api('/api/settings', { email: `desk${++changes}@example.com` }, 'PATCH');
    await fetchPage(`${shell.url}/robots.txt`, 'identity');
    await work?.();
  }
  return (cpuMs(pid) - before) / RENDERS;
}

/** Less what the changes alone cost. */
function uncachedCpu(contenders: Contenders, server: Server, render: () => Promise<unknown>) {
  return async () =>
    (await cpuAfterChanges(contenders, server, render)) - (await cpuAfterChanges(contenders, server));
}

async function compareCached({ parkota, next, bare }: Contenders, path: string) {
  const rates = await inTurns(ROUNDS, {
    'Bare Node': pagesPerSecond(bare, get(path)),
    Parkota: pagesPerSecond(parkota, get(path)),
    Next: pagesPerSecond(next, get(path, 'identity')),
  });
  return {
    ...mapValues(rates, spread),
    'Times bare': times(rates.Parkota, rates['Bare Node']),
    'Times Next': times(rates.Parkota, rates.Next),
  };
}

async function compareUncached(contenders: Contenders, path: string) {
  const { parkota, next } = contenders;
  const ours = (encoding: string) =>
    uncachedCpu(contenders, parkota, async () => {
      const html = await fetchPage(parkota.url + path, encoding);
      if (!html.includes(`desk${changes}@`)) throw new Error(`${path} came from the cache.`);
    });
  const theirs = () =>
    cpuAfterChanges(contenders, next, () =>
      fetchPage(next.url + DYNAMIC + path.replace(/\/$/, ''), 'identity'),
    );
  const costs = await inTurns(ROUNDS_OF_RENDERS, {
    Parkota: ours('br'),
    'Parkota, uncompressed': ours('identity'),
    Next: theirs,
  });
  return {
    ...mapValues(costs, spread),
    'Times Next': times(costs.Parkota, costs.Next),
    'Times Next, both uncompressed': times(costs['Parkota, uncompressed'], costs.Next),
  };
}

/** Next compresses each answer as it sends it, so it is measured without that: at its best, as behind a proxy that does it. */
export async function benchServing(contenders: Contenders) {
  const { parkota, next } = contenders;
  const [cached, uncached] = [{}, {}];
  for (const [name, path] of Object.entries(COMPARED_PAGES)) {
    cached[name] = await compareCached(contenders, path);
    uncached[name] = await compareUncached(contenders, path);
  }

  // A first visit: the page, its scripts and its font.
  const files = ['/', ...new Set((await fetchPage(parkota.url, 'br')).match(/\/assets\/[^")]+/g))].map(
    (path) => get(path),
  );
  const everyPage = Object.keys(PAGES).map((path) => get(path));
  const inRotation = (requests: string[], sent = 0) =>
    runLoad({ port: parkota.port, next: () => requests[sent++ % requests.length], seconds: SECONDS });
  const { visits } = await inTurns(ROUNDS, {
    visits: async () => (await inRotation(files)).perSecond / files.length,
  });
  await inRotation(everyPage);

  return {
    'Cached pages a second': cached,
    'CPU for an uncached page, ms': uncached,
    'First visits a second': {
      [`The home page and its ${files.length - 1} files`]: { Parkota: spread(visits) },
    },
    'Memory after all that load, MB': {
      Resident: {
        'Parkota, every page of four sections': residentMb(parkota.pid),
        'Next, two pages': residentMb(next.pid),
      },
    },
  };
}
