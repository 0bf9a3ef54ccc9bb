// What the tests of the fee book do again and again.
import { expect } from '@jest/globals';
import { addDays, dayOf } from '@parkota/api-contract/rules/days';
import { deskOf } from './desk';

/** Today, or so many days on, where the site is. */
export const day = (count = 0) => addDays(dayOf(new Date(), 'Asia/Kolkata'), count);

/** Monthly from today. */
export const planOf = (...amounts) => amounts.map((amount, at) => ({ dueOn: day(30 * at), amount }));

export const refusalOf = (answer) => [answer.statusCode, answer.json().message];
export const saying = (status, words) => [status, expect.stringContaining(words)];

/** Of calls that were made at once, the lowest first. */
export const statuses = (answers) => answers.map(({ statusCode }) => statusCode).toSorted((a, b) => a - b);

export function feesOf(api) {
  const { enquire } = deskOf(api);
  const read = async (id) => (await api.owner.get(`/api/admissions/${id}`)).json();
  return {
    read,
    /** Admits someone who has just enquired, unless the terms name a lead. */
    admit: async (terms = {}, client = api.owner) => {
      const leadId = terms.leadId ?? (await enquire()).leadId;
      const answer = await client.post('/api/admissions', { leadId, amount: 30_000, ...terms });
      if (answer.statusCode !== 201) throw new Error(answer.body);
      return answer.json();
    },
    pay: (id, amount, more = {}, client = api.owner) =>
      client.post(`/api/admissions/${id}/payments`, { amount, mode: 'cash', ...more }),
    refund: (id, amount, more = {}, client = api.owner) =>
      client.post(`/api/admissions/${id}/refunds`, { amount, mode: 'bank', reason: 'Moved away', ...more }),
    reverse: (id, client = api.owner) => client.post(`/api/payments/${id}/reverse`, { reason: 'A slip' }),
    addBatch: async (fields = {}) => {
      const batch = { course: 'SOC', interest: 'soc-analyst', date: '2199-01-01', capacity: 5, ...fields };
      return (await api.owner.post('/api/lists/batches', batch)).json().id;
    },
    seats: async (id) =>
      (await api.owner.get('/api/leads/batches')).json().items.find((batch) => batch.id === id).taken,
    /** The fee, what is paid and the balance; then each instalment as "unpaid/amount". */
    figures: async (id) => {
      const { amount, paid, balance, instalments } = await read(id);
      return [amount, paid, balance, ...instalments.map((one) => `${one.unpaid}/${one.amount}`)];
    },
  };
}
