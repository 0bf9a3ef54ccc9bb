// Does indexing cost in proportion to the pages, and what do visitors feel meanwhile? On the embedded database.
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { PGlite } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { publishPage } from '../documents/blocks';
import { startSite, type Site } from '../support/site';
import { during } from './during';
import { round } from './figures';
import { timed } from './growth';
import { AS_STARTED, cpuMs } from './processes';

/** Indexing gives way to visitors, so with them it could take many times as long. It is watched for this long at most. */
const VISITORS_MS = 15_000;

/** A few words are on every page and most are rare, as in a language. */
function wordNumber(n: number) {
  const rank = Math.floor(50_000 ** ((n * 0.618_033_988_75) % 1));
  const letters = (rank * 7919 + 20_000).toString(20);
  return letters.replace(
    /./g,
    (digit, at) => (at % 2 ? 'aeiou'.repeat(4) : 'bcdfghjklmnpqrstvwxz')[parseInt(digit, 20)],
  );
}

/** Copies of one page, made while the site is stopped. Each says the site's name, so a new name has all indexed again. */
async function addPages(site: Site, count: number) {
  const id = await publishPage(site, '/notes', {
    description: 'By {name}',
    blocks: [{ type: 'text', text: 'Words' }],
  });
  const texts = Array.from({ length: count }, (_, page) =>
    Array.from({ length: 300 }, (__, n) => wordNumber(page * 300 + n)).join(' '),
  );
  await site.halt();
  const database = await PGlite.create(join(site.data, 'postgres'), { extensions: { pg_trgm } });
  await database.query(
    `insert into documents (name, title, path, status, data)
     select name || '-' || n, 'Notes ' || n, path || '-' || n, status,
       jsonb_set(data, '{blocks,0,text}', to_jsonb(text)) || jsonb_build_object('title', 'Notes ' || n)
     from documents, unnest($1::text[]) with ordinality as texts (text, n) where name = $2`,
    [texts, id],
  );
  await database.close();
  await site.restart();
}

async function measure(site: Site, pages: number) {
  console.error(`Indexing ${pages} pages…`);
  await addPages(site, pages);
  const firstMs = await timed(() => site.indexed());
  const { pid } = site.process.child;
  const rename = (name: string) => site.api('/api/settings', { name }, 'PATCH');

  // Alone first, so that the visitors' own cost is not counted.
  const before = cpuMs(pid);
  const ms = await timed(() => rename('Zeppelin').then(() => site.indexed()));
  const cpu = cpuMs(pid) - before;
  const [best] = (await site.api('/api/search?q=Zeppelin+notes')).items;
  if (!best?.summary.includes('Zeppelin')) throw new Error('The pages were not indexed again.');
  console.error(`That took ${round(firstMs / 1000)} s, and ${round(ms / 1000)} s again. Now with visitors…`);

  let visitors = 0;
  const enquire = () =>
    fetch(`${site.url}/api/enquiries`, {
      method: 'POST',
      body: new URLSearchParams({ name: 'A visitor', phone: String(5e9 + visitors++) }),
    });
  async function search() {
    const response = await fetch(`${site.url}/api/search?q=ethical+haking+${visitors++}+course`);
    const { items } = await response.clone().json();
    if (!items.some(({ path }) => path === '/diploma-course')) throw new Error('The diploma was not found.');
    return response;
  }
  const warmUp = pause(2000);
  await Promise.all([during(warmUp, enquire), during(warmUp, search)]);
  await rename('Airship');
  const end = performance.now() + VISITORS_MS;
  async function whileIndexing() {
    while (performance.now() < end && (await site.api('/api/search')).isIndexing) await pause(500);
  }
  const indexing = whileIndexing();
  const [enquiries, searches] = await Promise.all([during(indexing, enquire), during(indexing, search)]);
  return {
    'First time, s': round(firstMs / 1000),
    'Time, s': round(ms / 1000),
    'CPU, s': round(cpu / 1000),
    'Longest enquiry, ms': enquiries.longest,
    'Longest search, ms': searches.longest,
    Failed: enquiries.failed + searches.failed,
  };
}

export async function benchSearch() {
  // A site may have at most 5,000 pages of its own.
  const fewer = Number(process.env.BENCH_PAGES ?? 100);
  const table = {};
  for (const pages of [fewer, fewer * 10]) {
    const site = await startSite(AS_STARTED);
    table[`${pages.toLocaleString('en')} pages`] = await measure(site, pages).finally(() => site.close());
  }
  const [small, large] = Object.values(table);
  const times = ['First time, s', 'Time, s', 'CPU, s'].map((column) => [
    column,
    round(large[column] / small[column]),
  ]);
  return { 'Indexing every page': { ...table, Times: Object.fromEntries(times) } };
}
