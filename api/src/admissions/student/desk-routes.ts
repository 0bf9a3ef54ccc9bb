import { claimConfirmation, idParams, paymentClaim } from '@parkota/api-contract';
import { z } from 'zod';
import { viewerOf, type Viewer } from '../../leads/viewer';
import { recordAudit } from '../../platform/audit/audit';
import type { Routes } from '../../platform/context';
import type { Db } from '../../platform/db/schema';
import { HttpError } from '../../platform/http/errors';
import { NO_CONTENT } from '../../platform/http/no-content';
import { recordPayment } from '../ledger';
import { lockAdmission } from '../load-admissions';
import { readReceipt } from '../receipts/receipt-file';
import type { AdmissionRow } from '../tables';
import { listClaims } from './claims';
import { replaceTokens, studentUrl } from './student-link';

const config = { access: ['counsellor' as const] };

interface Decided {
  admission: AdmissionRow;
  claim: { amount: number; reference: string; paidOn: string };
}

/** Of two people who decide at once, the second is refused. */
async function decide(
  transaction: Db,
  id: number,
  status: 'confirmed' | 'declined',
  viewer: Viewer,
): Promise<Decided> {
  const { admissionId } = await transaction
    .selectFrom('paymentClaims')
    .select('admissionId')
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => new HttpError(404, 'There is no such payment to confirm.'));
  const admission = await lockAdmission(transaction, admissionId, viewer);
  const claim = await transaction
    .updateTable('paymentClaims')
    .set({ status })
    .where('id', '=', id)
    .where('status', '=', 'waiting')
    .returning(['amount', 'reference', 'paidOn'])
    .executeTakeFirstOrThrow(() => new HttpError(409, 'This has been confirmed or turned down already.'));
  return { admission, claim };
}

/** The desk's side of the student's page. */
export const studentDeskRoutes: Routes = async (app, context) => {
  const { db } = context;

  app.post(
    '/api/admissions/:id/link',
    {
      config,
      schema: {
        summary: "Replace the link to a student's page. The old one stops working",
        params: idParams,
        response: { 200: z.object({ studentUrl: z.string() }) },
      },
    },
    async ({ params: { id }, account }) => {
      const viewer = await viewerOf(db, account);
      return db.transaction().execute(async (transaction) => {
        await lockAdmission(transaction, id, viewer);
        const [token = ''] = await replaceTokens(transaction, [id]);
        await recordAudit(transaction, viewer, 'replaced-student-link', `Admission ${id}`);
        return { studentUrl: studentUrl(context.config.siteUrl, token) };
      });
    },
  );

  app.get(
    '/api/payment-claims',
    {
      config,
      schema: {
        summary: 'List the payments that students say they have made, and that wait for the desk',
        querystring: z.object({ leadId: idParams.shape.id.optional() }),
        response: { 200: z.object({ items: z.array(paymentClaim) }) },
      },
    },
    async ({ query, account }) => ({
      items: await listClaims(db, await viewerOf(db, account), query.leadId),
    }),
  );

  app.post(
    '/api/payment-claims/:id/confirm',
    {
      config,
      schema: {
        summary: 'Confirm that the money has come, which records the payment',
        params: idParams,
        body: claimConfirmation.nullish(),
        response: { 201: z.object({ id: z.int(), number: z.string() }) },
      },
    },
    async ({ params, body, account }, reply) => {
      const viewer = await viewerOf(db, account);
      const cashier = { viewer, storage: context.storage };
      const recorded = await db.transaction().execute(async (transaction) => {
        const { admission, claim } = await decide(transaction, params.id, 'confirmed', viewer);
        const id = await recordPayment(transaction, admission, { ...claim, mode: 'upi', ...body }, cashier);
        return { id, number: (await readReceipt(transaction, id)).number };
      });
      return reply.code(201).send(recorded);
    },
  );

  app.post(
    '/api/payment-claims/:id/decline',
    {
      config,
      schema: {
        summary: "Say that the money has not come. The student's page tells them so",
        params: idParams,
        response: NO_CONTENT,
      },
    },
    async ({ params, account }, reply) => {
      const viewer = await viewerOf(db, account);
      await db.transaction().execute(async (transaction) => {
        const { admission } = await decide(transaction, params.id, 'declined', viewer);
        await recordAudit(transaction, viewer, 'declined-payment-claim', `Admission ${admission.id}`);
      });
      return reply.code(204).send();
    },
  );
};
