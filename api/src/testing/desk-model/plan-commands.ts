// The follow-up plan's operations, for the model-based test.
import { expect } from '@jest/globals';
import fc from 'fast-check';
import { sql } from 'kysely';
import { at, command, ok, pick } from './command';

const isOpen = ({ status, doNotContact }) => !doNotContact && status !== 'won' && status !== 'lost';

const finishCall = command(
  'finish a call',
  { lead: at, outcome: fc.constantFrom('no-answer', 'call-back', 'interested') },
  async ({ lead: place, outcome }, { api, leads }) => {
    const lead = pick(leads.filter(isOpen), place);
    if (!lead) return undefined;
    expect(
      ok(await api.owner.post(`/api/leads/${lead.id}/outcome`, { outcome })).proposedFollowUpAt,
    ).not.toBeNull();
    return [lead.id];
  },
);

const givePlans = command(
  'give the quiet a plan',
  { perDay: fc.constantFrom(1, 20) },
  async ({ perDay }, { api, leads }) => {
    const quiet = leads.filter(({ isQuiet }) => isQuiet).map(({ id }) => id);
    if (quiet.length === 0) return undefined;
    const { given } = ok(await api.owner.post('/api/leads/plan', { ids: leads.map(({ id }) => id), perDay }));
    expect([given, ok(await api.owner.get('/api/today')).quiet]).toEqual([quiet.length, 0]);
    return quiet;
  },
);

const onPlan = (name, act) =>
  command(name, { lead: at }, async (given, { api, leads }) => {
    const lead = pick(
      leads.filter(({ plan }) => plan),
      given.lead,
    );
    if (!lead) return undefined;
    await act(api, lead);
    return [lead.id];
  });

async function stopPlan(api, { id }) {
  ok(await api.owner.delete(`/api/leads/${id}/plan`));
  expect(ok(await api.owner.get(`/api/leads/${id}`)).plan).toBeNull();
}

async function doStep(api, { id, plan }) {
  await sql`update leads set plan_due_at = now() where id = ${id}`.execute(api.db);
  const done = ok(await api.owner.post(`/api/leads/${id}/contacts`, { channel: 'whatsapp' }));
  expect(done.plan?.step).toBe(plan.step < plan.steps ? plan.step + 1 : undefined);
}

export const PLAN_COMMANDS = [
  finishCall,
  givePlans,
  onPlan('stop a plan', stopPlan),
  onPlan('do a step on its day', doStep),
];
