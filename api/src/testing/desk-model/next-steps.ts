// Nobody is forgotten: the rule that the model-based test holds Today and Gone quiet to.
import { expect } from '@jest/globals';

/** What a lead's own page shows of a next step. */
const hasNextStep = ({ followUpAt, plan, waitingSince, isExpected }) =>
  Boolean(followUpAt ?? plan ?? waitingSince ?? isExpected);

/** Every open lead is new, planned or quiet, and the counts are those of the lists. */
export async function checkNextSteps(read, leads) {
  const [today, quiet] = [await read('/api/today?limit=200'), await read('/api/leads?view=quiet&limit=200')];
  expect([today.total, quiet.counts.quiet]).toEqual([today.items.length, quiet.items.length]);
  expect(new Set(today.items.map(({ lead }) => lead.id)).size).toBe(today.total);
  for (const lead of leads) {
    const { id, status, doNotContact, plan, followUpAt, isQuiet } = lead;
    const reason = today.items.find((item) => item.lead.id === id)?.reason;
    const isOpen = !doNotContact && status !== 'won' && status !== 'lost';
    expect([id, quiet.items.some((one) => one.id === id)]).toEqual([id, isQuiet]);
    if (isOpen) expect([id, reason === 'new' || hasNextStep(lead) || isQuiet]).toEqual([id, true]);
    else expect([id, plan, isQuiet, reason === 'new']).toEqual([id, null, false, false]);
    if (isQuiet) expect([id, plan, lead.waitingSince, reason === 'new']).toEqual([id, null, null, false]);
    if (doNotContact) expect([id, reason]).toEqual([id, undefined]);
    if (Date.parse(plan?.dueAt) < Date.now()) expect([id, reason]).not.toEqual([id, undefined]);
    if (Date.parse(followUpAt) > Date.now()) expect([id, plan, isQuiet]).toEqual([id, null, false]);
  }
}
