// What every command of the model-based test is made of.
import { expect } from '@jest/globals';
import fc from 'fast-check';
import { factsOf, type Desk, type Model } from './desk';

/** Answers with the ids of the leads that it was about, or with nothing when the desk gave it no occasion. */
type Operation = (given, desk: Desk, model: Model) => Promise<number[] | undefined>;

/** Do-not-contact holds for a phone, so that alone may pass to another lead. It hides their follow-up. */
const apartFromSilence = (lead, other) =>
  lead.doNotContact === other.doNotContact
    ? factsOf(lead)
    : { ...factsOf(lead), doNotContact: null, followUpAt: null };

export const BY_NAME = new Map<string, fc.Arbitrary<fc.AsyncCommand<Model, Desk>>>();

export function command(name: string, inputs: Record<string, fc.Arbitrary<unknown>>, operation: Operation) {
  const arbitrary = fc.record(inputs).map((given): fc.AsyncCommand<Model, Desk> => ({
    check: () => true,
    toString: () => `${name} ${JSON.stringify(given)}`,
    async run(model, desk) {
      const before = desk.leads;
      const touched = await operation(given, desk, model);
      if (!touched) return;
      desk.carriedOut.add(name);
      await desk.check(model);
      for (const was of before.filter(({ id }) => !touched.includes(id))) {
        const is = desk.leads.find(({ id }) => id === was.id);
        expect(is && apartFromSilence(is, was)).toEqual(apartFromSilence(was, is ?? was));
      }
    },
  }));
  BY_NAME.set(name, arbitrary);
  return arbitrary;
}

/** Does something and undoes it, which must leave every lead as it was. */
export function roundTrip(name: string, inputs: Record<string, fc.Arbitrary<unknown>>, operation: Operation) {
  return command(name, inputs, async (given, desk, model) => {
    if (!(await operation(given, desk, model))) return undefined;
    expect((await desk.readLeads()).map(factsOf)).toEqual(desk.leads.map(factsOf));
    return [];
  });
}

export const pick = (items, at: number) => items[at % items.length];
export const at = fc.nat(20);
export const maybe = (...values) => fc.constantFrom(undefined, ...values);

export function ok(answer, ...refusals: number[]) {
  const isTaken = answer.statusCode < 300;
  expect(isTaken || refusals.includes(answer.statusCode) ? 'as expected' : answer.body).toBe('as expected');
  return isTaken && (answer.body ? answer.json() : {});
}
