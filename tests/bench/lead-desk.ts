// Does the lead desk cost the same with ten times the leads?
import { setTimeout as pause } from 'node:timers/promises';
import type { Site } from '../support/site';
import { compareSizes, timed, withSitesOf } from './growth';
import { residentMb } from './processes';
import { NEEDLE, RARE, seedSearchedLeads } from './seed-leads';

/** As the admin sends them: it has a search counted up to 201. The last two ask for the exact total. */
const search = (words: string) => `/api/leads?view=all&q=${encodeURIComponent(words)}`;
const REQUESTS = {
  Today: '/api/today?limit=25',
  'Inbox: Gone quiet': '/api/leads?view=quiet',
  'Inbox: New': '/api/leads?view=new',
  'Inbox: Due today': '/api/leads?view=due',
  'Inbox: Mine': '/api/leads?view=mine',
  'Inbox: All': '/api/leads?view=all',
  'Inbox: Spam': '/api/enquiries?spam=true',
  "Search: one person's name": `${search(NEEDLE.name)}&countUpTo=201`,
  "Search: one person's email": `${search(NEEDLE.email)}&countUpTo=201`,
  "Search: one person's phone": `${search('055500-12345')}&countUpTo=201`,
  'Search: a name of 1 in 1,000': `${search('priya sharma')}&countUpTo=201`,
  'Search: a surname of 1 in 29': `${search('sharma')}&countUpTo=201`,
  'Search: a company, written another way': `${search('XYLO WORKS private limited')}&countUpTo=201`,
  'Search: a contact': `${search(RARE.contact)}&countUpTo=201`,
  'Search: words of one note': `${search(RARE.note)}&countUpTo=201`,
  'Search: one answer in Hindi': `${search(RARE.hindi)}&countUpTo=201`,
  'Search: a city of 1 in 7': `${search('kota')}&countUpTo=201`,
  'Filter: a source of 1 in 7': '/api/leads?view=all&source=google&countUpTo=201',
  'Exact total: that surname': search('sharma'),
  'Exact total: that source': '/api/leads?view=all&source=google',
};

/** Node lets garbage pile up during long work. A small heap shows what an export really holds. */
const HEAPS = { 'as installed': '', 'in a 128 MB heap': '--max-old-space-size=128 --max-semi-space-size=2' };

const timeRequest = (site: Site, path: string) =>
  timed(async () => {
    const { items } = await site.api(path);
    if (items.length === 0) throw new Error(`${path} found nothing, so its time would mean nothing.`);
  });

/** On a server that has just started, so that no earlier peak hides this one. */
async function exportPeakMb(site: Site, format: string) {
  await site.restart();
  const { pid } = site.process.child;
  const headers = { authorization: `Bearer ${await site.token()}` };
  const response = await fetch(`${site.url}/api/leads/export?format=${format}`, { headers });
  if (!response.ok) throw new Error(`The export answered ${response.status}.`);
  const finished = response.body.pipeTo(new WritableStream()).then(() => true);
  let peak = 0;
  do peak = Math.max(peak, residentMb(pid));
  while (!(await Promise.race([finished, pause(50, false)])));
  return Math.max(peak, residentMb(pid));
}

export const benchLeadDesk = () =>
  withSitesOf([10_000, 100_000], seedSearchedLeads, async (sites) => {
    const [times, peaks] = [{}, {}];
    for (const [name, path] of Object.entries(REQUESTS))
      times[name] = await compareSizes(sites, (site) => timeRequest(site, path));

    for (const [heap, nodeOptions] of Object.entries(HEAPS)) {
      for (const site of Object.values(sites)) Object.assign(site.env, { NODE_OPTIONS: nodeOptions });
      for (const format of ['csv', 'xlsx']) {
        const name = `${format.toUpperCase()}, ${heap}`;
        peaks[name] = await compareSizes(sites, (site) => exportPeakMb(site, format), 1);
      }
    }
    return { 'The lead desk by number of leads, ms': times, 'Peak memory during an export, MB': peaks };
  });
