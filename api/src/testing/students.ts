// What the tests of receipts, the student's page and reminders do again and again.
import { execFileSync } from 'node:child_process';
import { expect } from '@jest/globals';
import { deskOf } from './desk';

/** Invented, with the right check characters. */
export const GSTINS = { rajasthan: '08ABCDE1234F1Z0', maharashtra: '27ABCDE1234F1Z0' };
export const COMPANY = { name: 'Sahyadri Mills Ltd', address: '4 Fort, Mumbai', gstin: GSTINS.maharashtra };
export const BILLING = {
  legalName: 'Parkota Cyber LLP',
  address: '7 Tonk Road, Jaipur',
  upiId: 'parkota@okbank',
};

export const lacking = (text, parts) => parts.filter((part) => !text.includes(part));

export const textOfPdf = (pdf: Buffer) =>
  execFileSync('pdftotext', ['-layout', '-', '-'], { input: pdf }).toString().replace(/\s+/g, ' ');

export function studentsOf(api) {
  const { enquire } = deskOf(api);
  async function created(url, body) {
    const answer = await api.owner.post(url, body);
    expect(answer.json().message ?? answer.statusCode).toBe(201);
    return answer.json();
  }
  const pdf = async ({ id }) => (await api.owner.get(`/api/payments/${id}/receipt.pdf`)).rawPayload;
  return {
    pdf,
    printed: async (payment) => textOfPdf(await pdf(payment)),
    /** Answers with the admission, and `path`, that of its student's page. */
    admit: async (terms = {}, person = {}) => {
      const { leadId } = await enquire(person);
      const admission = await created('/api/admissions', { leadId, amount: 70_800, ...terms });
      return { ...admission, path: new URL(admission.studentUrl).pathname };
    },
    pay: ({ id }, amount, more = {}) =>
      created(`/api/admissions/${id}/payments`, { amount, mode: 'cash', ...more }),
    refund: ({ id }, amount, more = {}) =>
      created(`/api/admissions/${id}/refunds`, { amount, mode: 'bank', reason: 'Moved away', ...more }),
    reverse: ({ id }) => created(`/api/payments/${id}/reverse`, { reason: 'A slip' }),
    bill: async (change = {}) =>
      expect((await api.owner.put('/api/billing', { ...BILLING, ...change })).json().message).toBeUndefined(),
    claim: ({ path }, reference, amount = '5,000') =>
      api.visitor.post(path, String(new URLSearchParams({ reference, amount })), {
        headers: { 'content-type': 'application/x-www-form-urlencoded' },
      }),
  };
}
