import { beforeAll, describe, expect, test } from '@jest/globals';
import { COMPANY, GSTINS, lacking, studentsOf } from '../../testing/students';
import { useTestApi } from '../../testing/test-api';

const api = useTestApi();
const { admit, pay, refund, reverse, bill, printed } = studentsOf(api);

beforeAll(() => bill({ gstin: GSTINS.rajasthan }));

describe('a tax invoice', () => {
  test('of ₹50,000 before tax needs an address and a state, which can come with the payment', async () => {
    const student = await admit({ amount: 200_000 });
    const payment = { amount: 59_000, mode: 'bank' };
    const refusals = [
      await api.owner.post(`/api/admissions/${student.id}/payments`, payment),
      await api.owner.post('/api/admissions', { leadId: student.leadId, amount: 59_000, payment }),
    ];
    for (const refusal of refusals)
      expect(Object.keys(refusal.json().fields)).toEqual(['buyer.address', 'buyer.state']);
    await pay(student, 58_999);
    const text = await printed(
      await pay(student, 59_000, { buyer: { address: '9 Bani Park', state: '08' } }),
    );
    expect(lacking(text, ['9 Bani Park', 'Balance after this: ₹82,001'])).toEqual([]);
  });

  test('is not said to be cancelled by a note that gives back another', async () => {
    const student = await admit();
    const [first, bounced] = [await pay(student, 2360), await pay(student, 1180)];
    await refund(student, 1180);
    const text = await printed(await reverse(bounced));
    expect(lacking(text, [`Against ${first.number}`, 'Reverses the payment of'])).toEqual([]);
    expect(text).not.toContain('Cancels');
  });

  test("shares no credit note with another GSTIN's", async () => {
    const student = await admit({}, { name: 'Ira Sen' });
    await pay(student, 2360);
    const billed = await pay(student, 1180, { buyer: COMPANY });
    const both = { amount: 1500, mode: 'bank', reason: 'Left' };
    expect((await api.owner.post(`/api/admissions/${student.id}/refunds`, both)).json().fields).toEqual({
      amount: expect.stringMatching(/Sahyadri.*Refund ₹1,180 first/),
    });
    const note = await refund(student, 500);
    expect(await printed(note)).toContain(COMPANY.gstin);
    const early = await api.owner.post(`/api/payments/${billed.id}/reverse`, { reason: 'Bounced' });
    expect(early.json().message).toContain('Reverse the refund first');
    await reverse(note);
    await pay(student, 1180, { buyer: {} });
    expect(await printed(await reverse(billed))).not.toContain('Ira Sen');
    expect(await printed(await refund(student, 3540))).not.toContain('Sahyadri');
  });

  test('keeps its own name on a credit note that is made out to another', async () => {
    const student = await admit({}, { name: 'Ira Sen' });
    await pay(student, 1180);
    await pay(student, 1180, { buyer: { name: 'Mohan Sen' } });
    expect(await printed(await refund(student, 2360))).toMatch(/Mohan Sen.*Issued to Ira Sen/);
  });
});
