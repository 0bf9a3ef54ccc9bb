import { expect, test } from '@playwright/test';
import { startGraph } from '../../api/src/testing/senders';
import { startSite } from '../support/site';

test('a server that is killed loses no WhatsApp message that it acknowledged, and sends none twice', async () => {
  // It starts the server three times.
  test.slow();
  const graph = await startGraph();
  const site = await startSite({ META_GRAPH_ORIGIN: graph.origin });
  const { whatsapp } = graph;
  try {
    const { url } = await site.api('/api/sources', whatsapp.source);
    const post = async (call) => expect((await fetch(url, { method: 'POST', ...call })).status).toBe(200);
    const from = '+919800000001';
    const texts = Array.from({ length: 100 }, (_, count) => `Part ${count}`);
    await post(whatsapp.says(...texts.map((text) => ({ from, text, at: Date.now() - 5000 }))));
    await site.restart('SIGKILL');

    await expect.poll(() => site.enquiries(from)).toHaveLength(1);
    const path = `/api/leads/${(await site.enquiries(from))[0].leadId}/messages`;
    const thread = async () => (await site.api(path)).items.filter(({ channel }) => channel === 'whatsapp');
    await expect
      .poll(async () => (await thread()).map(({ text }) => text), { timeout: 15_000 })
      .toEqual(texts);

    const killed = new Promise((done) => (whatsapp.beforeAnswering = () => site.halt('SIGKILL').then(done)));
    await site.api(path, { channel: 'whatsapp', text: 'Hello' });
    await killed;
    await site.restart();
    const status = async () => (await thread()).at(-1).status;
    await expect.poll(status).toBe('unknown');
    await post(whatsapp.reports(whatsapp.sent[0], 'delivered'));
    await expect.poll(status).toBe('delivered');
    expect(whatsapp.sent).toHaveLength(1);
  } finally {
    await Promise.all([site.close(), graph.stop()]);
  }
});
