// Each sender's call, as its documents describe it, and a stand-in for Meta's Graph API.
import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';

const APP_SECRET = 'app-secret-for-tests';
const json = (body, headers = {}) => ({
  body: JSON.stringify(body),
  headers: { 'content-type': 'application/json', ...headers },
});

const CALLS = {
  meta(phone) {
    const notice = {
      object: 'page',
      entry: [{ changes: [{ field: 'leadgen', value: { leadgen_id: phone } }] }],
    };
    const signature = createHmac('sha256', APP_SECRET).update(JSON.stringify(notice)).digest('hex');
    return json(notice, { 'x-hub-signature-256': `sha256=${signature}` });
  },
  google: (phone, secret) =>
    json({
      lead_id: phone,
      google_key: secret,
      user_column_data: [{ column_id: 'PHONE_NUMBER', string_value: phone }],
    }),
  indiamart: (phone) =>
    json({ RESPONSE: { UNIQUE_QUERY_ID: phone, SENDER_NAME: 'Asha', SENDER_MOBILE: phone } }),
  justdial: (phone) => ({ body: new URLSearchParams({ leadid: phone, name: 'Asha', mobile: phone }) }),
  generic: (phone) => json({ id: phone, name: 'Asha', phone }),
};

/** Adds a source of each kind. Each function sends the lead whose id and phone are these ten digits. */
export async function addSenders(site) {
  const senders: Record<string, (phone: string) => Promise<void>> = {};
  for (const [kind, callOf] of Object.entries(CALLS)) {
    const tokens = kind === 'meta' && { appSecret: APP_SECRET, pageToken: 'a-page-token' };
    const { url, secret } = await site.api('/api/sources', { kind, name: kind, ...tokens });
    senders[kind] = async (phone) => {
      const answer = await fetch(url, { method: 'POST', ...callOf(phone, secret) });
      if (!answer.ok) throw new Error(`${kind} was answered ${answer.status}: ${await answer.text()}`);
    };
  }
  return senders;
}

/** It knows every lead, whose phone is its id. While it `hangs`, it answers nothing. */
export async function startGraph() {
  const graph = { hangs: false, asked: 0 };
  const server = createServer(({ url = '' }, response) => {
    graph.asked++;
    const field_data = [{ name: 'phone_number', values: [/\d{10}/.exec(url)?.[0]] }];
    if (!graph.hangs) response.end(JSON.stringify({ platform: 'fb', field_data }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(graph, {
    origin: `http://127.0.0.1:${Object(server.address()).port}`,
    close() {
      server.closeAllConnections();
      return once(server.close(), 'close');
    },
  });
}
