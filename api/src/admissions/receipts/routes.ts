import { billing, billingChange, idParams } from '@parkota/api-contract';
import { viewerOf } from '../../leads/viewer';
import type { Routes } from '../../platform/context';
import { readAdmission } from '../load-admissions';
import { readBilling, saveBilling } from './billing';
import { drawReceiptFile, readReceipt, sendReceiptFile } from './receipt-file';

export const receiptRoutes: Routes = async (app, { db }) => {
  app.get(
    '/api/billing',
    { schema: { summary: 'Read who issues the receipts, and how students pay', response: { 200: billing } } },
    () => readBilling(db),
  );

  app.put(
    '/api/billing',
    {
      schema: {
        summary: 'Change those details. Receipts that are issued already stay as they are',
        body: billingChange,
        response: { 200: billing },
      },
    },
    ({ body, account }) => db.transaction().execute((transaction) => saveBilling(transaction, body, account)),
  );

  app.get(
    '/api/payments/:id/receipt.pdf',
    {
      config: { access: ['counsellor'] },
      schema: { summary: "Download a payment's receipt, or a refund's credit note", params: idParams },
    },
    async ({ params, account }, reply) => {
      const receipt = await readReceipt(db, params.id);
      await readAdmission(db, receipt.admissionId, await viewerOf(db, account));
      return sendReceiptFile(reply, await drawReceiptFile(db, receipt));
    },
  );
};
