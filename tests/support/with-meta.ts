// A site whose calls to Meta go to the stand-in.
import { startGraph } from '../../api/src/testing/senders';
import { startSite } from './site';
import { test as base, expect } from './test';

export const test = base.extend<object, { graph }>({
  graph: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const graph = await startGraph();
      await use(graph);
      await graph.stop();
    },
    { scope: 'worker' },
  ],
  site: [
    async ({ graph }, use) => {
      const site = await startSite({ META_GRAPH_ORIGIN: graph.origin });
      await use(site);
      await site.close();
    },
    { scope: 'worker', timeout: 120_000 },
  ],
});

/** Gives what calls the site as Meta. It connects the number, unless an earlier test has. */
export async function metaOf(site, graph) {
  const { items } = await site.api('/api/sources');
  const { url } = items[0] ?? (await site.api('/api/sources', graph.whatsapp.source));
  return async (call) => expect((await fetch(url, { method: 'POST', ...call })).status).toBe(200);
}
