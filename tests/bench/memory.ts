// One process with the embedded database, from its first start through every harm, with a visitor beside it.
import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { startSite, temporaryFolder } from '../support/site';
import { harmsTo } from './harms';
import { AS_STARTED, familyResidentMb, highWaterMb } from './processes';
import type { Table } from './report';

/** Longer than a task's process stays. */
const REST_MS = 20_000;

/** Asks for the home page and sends an enquiry in turn. On a thread of its own, so that making the load does not delay it. */
const VISITOR = `
  const { parentPort, workerData: url } = require('node:worker_threads');
  let [longest, count, asking] = [{ page: 0, enquiry: 0 }, 0];
  async function time(name, path, init) {
    const start = performance.now();
    const answer = await fetch(url + path, init);
    await answer.arrayBuffer();
    if (!answer.ok) throw new Error(path + ' answered ' + answer.status);
    longest[name] = Math.max(longest[name], Math.round(performance.now() - start));
  }
  function visit() {
    const body = JSON.stringify({ name: 'A visitor', email: 'v' + ++count + '@example.com', phone: String(9e9 + count), message: 'Hello' });
    const init = { method: 'POST', headers: { 'content-type': 'application/json' }, body };
    asking = Promise.all([time('page', '/'), time('enquiry', '/api/enquiries', init)]).then(() => setTimeout(visit, 100));
  }
  visit();
  parentPort.on('message', () => asking.then(() => {
    parentPort.postMessage(longest);
    longest = { page: 0, enquiry: 0 };
  }));`;

export async function benchMemory() {
  const site = await startSite({ ...AS_STARTED, PARKOTA_DATA: await temporaryFolder() });
  const { pid } = site.process.child;
  const rows: Table = {
    'The first start': { 'Peak, MB': Math.max(highWaterMb(pid), familyResidentMb(pid)) },
  };
  let [peak, visitor, sampler] = [0, undefined, undefined];

  async function rest(name: string) {
    await pause(REST_MS);
    rows[name] = { 'Peak, MB': familyResidentMb(pid) };
  }

  function longestWaits() {
    visitor.postMessage('report');
    return once(visitor, 'message');
  }

  try {
    await rest('Idle');
    const sitemap = await (await fetch(`${site.url}/sitemap.xml`)).text();
    const harms = await harmsTo(
      site,
      [...sitemap.matchAll(/<loc>(.*?)</g)].map(([, url]) => new URL(url).pathname),
    );
    await rest('Idle, once every page has been read');

    visitor = new Worker(VISITOR, { eval: true, workerData: site.url, execArgv: [] });
    sampler = setInterval(() => (peak = Math.max(peak, familyResidentMb(pid))), 25);
    for (const [name, harm] of Object.entries(harms)) {
      await longestWaits();
      peak = 0;
      await harm();
      const [{ page, enquiry }] = await longestWaits();
      peak = Math.max(peak, familyResidentMb(pid));
      rows[name] = { 'Peak, MB': peak, 'A cached page waits, ms': page, 'An enquiry waits, ms': enquiry };
    }
    await visitor.terminate();
    await rest('Idle, after all that');
    return { Memory: rows };
  } finally {
    clearInterval(sampler);
    await visitor?.terminate();
    await site.close();
  }
}
