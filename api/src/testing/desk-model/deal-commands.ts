// Companies, values, tags, further contacts and attachments, for the model-based test.
import { expect } from '@jest/globals';
import fc from 'fast-check';
import { sendFile } from '../spreadsheets';
import { at, command, maybe, ok, pick } from './command';

const tags = fc.subarray(['VIP', 'vip', 'Fair']);

/** A command about one lead. */
const onLead = (name, inputs, operation) =>
  command(name, { lead: at, ...inputs }, async (given, { api, leads }) => {
    const lead = pick(leads, given.lead);
    if (lead) await operation(api.owner, `/api/leads/${lead.id}`, lead, given);
    return lead && [lead.id];
  });

async function changeDeal(owner, path, was, { company = was.company, expectedValue = was.expectedValue }) {
  expect(ok(await owner.patch(`${path}/deal`, { company, expectedValue }))).toMatchObject({
    company,
    expectedValue,
  });
}

async function attachOrRemove(owner, path, { attachments: [first] }) {
  if (!first) return ok(await sendFile(owner, `${path}/attachments`, 'A proposal'));
  expect((await owner.get(`${path}/attachments/${first.id}`)).body).toBe('A proposal');
  return ok(await owner.delete(`${path}/attachments/${first.id}`));
}

export const DEAL_COMMANDS = [
  onLead(
    'change the deal',
    { company: maybe(null, 'Acme Limited', 'Zeta'), expectedValue: maybe(null, 70_000, 250_000) },
    changeDeal,
  ),

  command('tag', { lead: at, other: at, add: tags, remove: tags }, async (given, { api, leads }) => {
    if (leads.length === 0) return undefined;
    const ids = [pick(leads, given.lead).id, pick(leads, given.other).id];
    ok(await api.owner.post('/api/leads/tags', { ids, add: given.add, remove: given.remove }));
    return ids;
  }),

  onLead('add or remove a contact', {}, async (owner, path, { people: [first] }) =>
    ok(
      await (first
        ? owner.delete(`${path}/people/${first.id}`)
        : owner.post(`${path}/people`, { name: 'Gopal', role: 'Father', phone: '9414000099' })),
    ),
  ),

  onLead('add or remove a note', {}, async (owner, path, { history }) => {
    const note = history.find((line) => line.note === 'Zebra');
    ok(await (note ? owner.delete(`${path}/notes/${note.id}`) : owner.patch(path, { note: 'Zebra' })));
  }),

  onLead('attach or remove a file', {}, attachOrRemove),
];
