import { expect, jest, test } from '@jest/globals';
import { sql } from 'kysely';
import { deskOf } from '../testing/desk';
import { useTestApi } from '../testing/test-api';
import { createVisitCounter } from './visits/visit-counter';
import { weeklyMail } from './weekly-mail';

const api = useTestApi();
const { enquire, change } = deskOf(api);
const at = (day) => `2025-${day}T08:00:00+05:30`;
const notices = () => api.db.selectFrom('notices').selectAll().orderBy('id').execute();
let bina;

async function runOn(day) {
  const clock = jest.spyOn(Date, 'now').mockReturnValue(Date.parse(at(day)));
  await weeklyMail.run(api.context, {}).finally(() => clock.mockRestore());
}

async function admit({ leadId }, amount, day, assigneeId) {
  await change(leadId, { assigneeId });
  const { id } = (await api.owner.post('/api/admissions', { leadId, amount })).json();
  await sql`update fee_changes set happened_at = ${at(day)} where admission_id = ${id}`.execute(api.db);
  await sql`update leads set first_contact_at = created_at + interval '2 minutes' where id = ${leadId}`.execute(
    api.db,
  );
  return id;
}

const pay = (id, amount, paidOn) =>
  api.owner.post(`/api/admissions/${id}/payments`, { amount, mode: 'upi', paidOn, isOldDateConfirmed: true });

test("the weekly mail has last week's fees apart from its enquiries, and comes once", async () => {
  const meera = (await (await api.staff('counsellor', 'meera')).get('/api/me')).json().id;
  // Bina enquired the week before, and joins in this one. Asha enquires in this one, and joins later.
  bina = await admit(await enquire({}, at('03-04')), 24_500, '03-11', meera);
  await admit(await enquire({ utm_campaign: 'soc', page: '/soc' }, at('03-10')), 120_000, '03-18', null);
  await pay(bina, 5000, '2025-03-16');
  await api.owner.post('/api/spend', {
    campaign: 'soc',
    from: '2025-03-01',
    to: '2025-03-31',
    amount: 31_000,
  });
  const counter = createVisitCounter(api.db, api.app.log);
  counter.count({ at: new Date(at('03-04')), visitor: 'Bina', page: '/', source: 'direct', campaign: '' });
  await counter.flush();

  for (const day of ['03-17', '03-23']) await runOn(day);
  const [notice, ...others] = await notices();
  expect([notice.title, others]).toEqual([
    'Your week, 10 March to 16 March: 1 lead, ₹24,500 agreed, ₹5,000 collected',
    [],
  ]);
  expect(notice.text.split('\n')).toEqual([
    'Admissions: 1 (the week before: 0)',
    'Fees agreed: ₹24,500 (the week before: ₹0)',
    'Collected: ₹5,000 (the week before: ₹0)',
    'Best counsellor: meera, 1 admission and ₹24,500 agreed',
    '',
    "The week's visitors and enquiries",
    'Visitors: 0 (the week before: 1)',
    'Leads: 1 (the week before: 1)',
    'Contacted: 1 (the week before: 1)',
    'Won so far: 1, with ₹1,20,000 agreed',
    'Spend: ₹7,000, ₹7,000 a lead, ₹7,000 a win',
    'Best campaign: "soc", 1 lead and ₹1,20,000 agreed for ₹7,000',
    'Best page: "/soc", 1 lead, too few visitors for a rate',
    'First contact: 2 min at the median, 1 within five minutes, 0 late',
  ]);
});

test('a week with only a payment is told, and one with nothing is not', async () => {
  await pay(bina, 700, '2025-06-03');
  for (const day of ['05-12', '06-09']) await runOn(day);
  expect((await notices()).slice(1).map(({ title }) => title)).toEqual([
    'Your week, 2 June to 8 June: 0 leads, ₹0 agreed, ₹700 collected',
  ]);
});
