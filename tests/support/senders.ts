// Calls a running site as each sender would.
import { APP_SECRET, googleLead, metaNotice } from '../../api/src/testing/senders';

const json = (body) => ({
  body: JSON.stringify(body),
  headers: { 'content-type': 'application/json' },
});

const CALLS = {
  meta: (phone, _secret, graph) => metaNotice([graph.addLead(phone, phone)]),
  google: (phone, secret) => json(googleLead(phone, phone, secret)),
  indiamart: (phone) =>
    json({ RESPONSE: { UNIQUE_QUERY_ID: phone, SENDER_NAME: 'Asha', SENDER_MOBILE: phone } }),
  justdial: (phone) => ({ body: new URLSearchParams({ leadid: phone, name: 'Asha', mobile: phone }) }),
  generic: (phone) => json({ id: phone, name: 'Asha', phone }),
};

/** Adds a source of each kind. Each function sends the lead whose id and phone are these ten digits. */
export async function addSenders(site, graph) {
  const senders: Record<string, (phone: string) => Promise<void>> = {};
  for (const [kind, callOf] of Object.entries(CALLS)) {
    const tokens = kind === 'meta' && { appSecret: APP_SECRET, pageToken: graph.token };
    const { url, secret } = await site.api('/api/sources', { kind, name: kind, ...tokens });
    senders[kind] = async (phone) => {
      const answer = await fetch(url, { method: 'POST', ...callOf(phone, secret, graph) });
      if (!answer.ok) throw new Error(`${kind} was answered ${answer.status}: ${await answer.text()}`);
    };
  }
  return senders;
}
