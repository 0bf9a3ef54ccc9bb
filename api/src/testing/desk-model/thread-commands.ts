// The thread's operations, for the model-based test.
import { expect } from '@jest/globals';
import fc from 'fast-check';
import { at, command, ok, pick, roundTrip } from './command';
import { contactsOf } from './desk';

const waitOf = async (api, id) => ok(await api.owner.get(`/api/leads/${id}`)).waitingSince;
const paste = async (api, id) => ok(await api.owner.post(`/api/leads/${id}/replies`, { text: 'Fees?' })).id;

const pasteReply = command('paste a reply', { lead: at }, async (given, { api, leads }) => {
  const lead = pick(leads, given.lead);
  if (!lead) return undefined;
  await paste(api, lead.id);
  const is = ok(await api.owner.get(`/api/leads/${lead.id}`));
  expect([is.status, is.waitingSince]).toEqual([lead.status, lead.waitingSince ?? expect.any(String)]);
  return [lead.id];
});

const pasteAndRemove = roundTrip(
  'paste a reply and remove it',
  { lead: at },
  async (given, { api, leads }) => {
    const lead = pick(leads, given.lead);
    if (!lead) return undefined;
    ok(await api.owner.delete(`/api/messages/${await paste(api, lead.id)}`));
    return [];
  },
);

const dealWith = command(
  'deal with someone who waits',
  { lead: at, way: fc.constantFrom('no-answer-needed', 'call', 'unanswered-call') },
  async (given, { api, leads }) => {
    const waiting = leads.filter(({ waitingSince, doNotContact }) => waitingSince && !doNotContact);
    const lead = pick(waiting, given.lead);
    if (!lead) return undefined;
    const path = `/api/leads/${lead.id}`;
    if (given.way === 'no-answer-needed') ok(await api.owner.put(`${path}/waiting`, { isWaiting: false }));
    else ok(await api.owner.post(`${path}/contacts`, { channel: 'call' }));
    if (given.way === 'unanswered-call')
      ok(await api.owner.post(`${path}/outcome`, { outcome: 'no-answer' }));
    expect(await waitOf(api, lead.id)).toBe(given.way === 'unanswered-call' ? lead.waitingSince : null);
    return [lead.id];
  },
);

const move = command('move a message on a shared phone', { pair: at }, async (given, { api, leads }) => {
  const pairs = leads.flatMap((from) =>
    leads.filter((to) => to !== from && contactsOf(to).includes(from.phone)).map((to) => [from, to]),
  );
  const [from, to] = pick(pairs, given.pair) ?? [];
  if (!from) return undefined;
  const id = await paste(api, from.id);
  ok(await api.owner.post(`/api/messages/${id}/move`, { leadId: to.id }));
  expect(ok(await api.owner.get(`/api/leads/${to.id}/messages`)).items.at(-1).id).toBe(id);
  expect([await waitOf(api, from.id), await waitOf(api, to.id)]).toEqual([
    from.waitingSince,
    to.waitingSince ?? expect.any(String),
  ]);
  return [to.id];
});

export const THREAD_COMMANDS = [pasteReply, pasteAndRemove, dealWith, dealWith, move];
