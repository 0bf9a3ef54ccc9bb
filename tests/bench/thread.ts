// How soon does a WhatsApp message show on an open desk, and does a long thread open as fast as a short one?
import { setTimeout as sleep } from 'node:timers/promises';
import { startGraph } from '../../api/src/testing/senders';
import { startPostgres } from '../support/postgres';
import { startSite, type Site } from '../support/site';
import { inTurns, mapValues, spread, times } from './figures';
import { timed } from './growth';
import { launchBrowser } from './slow-phone';
import { runSql } from './sql';

const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 15);
const LENGTHS = { '100': 100, '1,000': 1000 };

async function openDesk(browser, site: Site, path: string) {
  const page = await browser.newPage({ viewport: { width: 360, height: 740 } });
  await page.addInitScript((token) => localStorage.setItem('blog_jwt', token), await site.token());
  await page.goto(site.url + path);
  return page;
}

/** Frame by frame, since Playwright's own waiting looks less and less often. */
const untilShown = (page, words: string) =>
  page.waitForFunction((wanted) => document.querySelector('[role=log]')?.textContent.includes(wanted), words);

/** From Meta's call to `receiver` until the words are in the thread that is open on `site`. */
async function timeArrivals(browser, meta, site: Site, receiver: Site) {
  const { items } = await site.api('/api/sources');
  const { url } = items[0] ?? (await site.api('/api/sources', meta.source));
  const name = `Writer ${receiver.env.PORT}`;
  const from = `+9198${receiver.env.PORT.padStart(8, '0')}`;
  const { id } = await site.api('/api/leads', { name, phone: from });
  const page = await openDesk(browser, site, `/admin?lead=${id}`);
  await page.getByRole('heading', { name }).waitFor();
  let count = 0;
  async function arrive() {
    const text = `Message ${++count}.`;
    // So that calls fall anywhere between the desk's polls.
    await sleep(100 + ((count * 337) % 900));
    const call = { method: 'POST', ...meta.says({ from, name, text }) };
    return timed(() =>
      Promise.all([fetch(receiver.url + new URL(url).pathname, call), untilShown(page, text)]),
    );
  }
  const rounds = await inTurns(ROUNDS, { arrive });
  await page.close();
  return { 'Shown after': spread(rounds.arrive) };
}

/** Theirs and ours in turn, over the last days, each of ours with its line of history. */
const seedThread = (leadId: number, phone: string, length: number) => `
  with added as (
    insert into messages (lead_id, direction, channel, address, number_id, text, status, author, author_id, created_at, awaits_since)
    select ${leadId}, case when is_theirs then 'in' else 'out' end, 'whatsapp', '${phone}', '200',
      'When does the weekend batch begin, and what is its fee? ' || (${length} - n) || ' more follow.',
      case when is_theirs then 'received' else 'read' end,
      case when not is_theirs then 'admin' end, case when not is_theirs then (select min(id) from accounts) end,
      at, case when is_theirs then at end
    from generate_series(1, ${length}) n, lateral (select n % 2 = 0 as is_theirs, now() - (${length} - n) * interval '5 minutes' as at) each
    returning *
  )
  insert into lead_history (lead_id, kind, value, author, message_id, created_at)
  select lead_id, 'contact', 'whatsapp', author, id, created_at from added where direction = 'out'`;

async function timeOpening(browser, site: Site, database: string) {
  const ids = {};
  for (const [label, length] of Object.entries(LENGTHS)) {
    const phone = `+91${9_700_000_000 + length}`;
    ids[label] = (await site.api('/api/leads', { name: `Thread of ${label}`, phone })).id;
    await runSql(database, seedThread(ids[label], phone, length));
  }
  await runSql(database, 'vacuum analyze');
  const page = await openDesk(browser, site, '/admin?view=all');

  async function openInBrowser(id: number) {
    await page.locator(`#lead-${id}`).waitFor();
    const ms = await timed(async () => {
      await page.evaluate((link) => document.getElementById(link).click(), `lead-${id}`);
      await untilShown(page, '? 0 more follow');
    });
    await page.getByRole('link', { name: 'Back to leads' }).click();
    return ms;
  }
  const read = (id: number) =>
    timed(() =>
      Promise.all(['', '/messages', '/whatsapp'].map((part) => site.api(`/api/leads/${id}${part}`))),
    );

  async function compare(measure: (id: number) => Promise<number>) {
    const rounds = await inTurns<number>(
      ROUNDS * 3,
      mapValues<number, () => Promise<number>>(ids, (id) => () => measure(id)),
    );
    return { ...mapValues(rounds, spread), Times: times(rounds['1,000'], rounds['100']) };
  }
  const inBrowser = await compare(openInBrowser);
  await page.close();
  return { 'From the tap to the last message': inBrowser, "The API's answers": await compare(read) };
}

export async function benchThread() {
  const [postgres, graph, browser] = [await startPostgres(), await startGraph(), await launchBrowser()];
  const sites: Site[] = [];
  async function start(settings: Record<string, string>, only = '') {
    sites.push(await startSite({ ...settings, META_GRAPH_ORIGIN: graph.origin }, { only }));
    return sites.at(-1);
  }
  try {
    const DATABASE_URL = await postgres.newDatabase();
    const [embedded, site, replica] = [
      await start({}),
      await start({ DATABASE_URL }),
      await start({ DATABASE_URL }, 'api'),
    ];
    return {
      "From Meta's call to the message on an open desk, ms": {
        Embedded: await timeArrivals(browser, graph.whatsapp, embedded, embedded),
        'Postgres, by another replica': await timeArrivals(browser, graph.whatsapp, site, replica),
      },
      'Opening a thread by its number of messages, ms': await timeOpening(browser, site, DATABASE_URL),
    };
  } finally {
    await Promise.all([browser.close(), graph.stop(), ...sites.map((site) => site.close())]);
    await postgres.close();
  }
}
