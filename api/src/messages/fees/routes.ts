import {
  feeMessage,
  feeMessageRequest,
  idParams,
  type Account,
  type FeeMessage,
  type FeeMessageRequest,
} from '@parkota/api-contract';
import { readToday } from '../../admissions/instalments';
import { lockAdmission } from '../../admissions/load-admissions';
import { readReceipt } from '../../admissions/receipts/receipt-file';
import { nextDueOf, readPlan } from '../../admissions/student/next-due';
import { viewerOf } from '../../leads/viewer';
import type { Routes } from '../../platform/context';
import type { Db } from '../../platform/db/schema';
import { HttpError } from '../../platform/http/errors';
import type { FeeSubject } from './fee-words';
import { sendFeeMessage } from './send-fee-message';

const config = { access: ['counsellor' as const] };
const schema = { params: idParams, body: feeMessageRequest, response: { 200: feeMessage } };

async function readDue(transaction: Db, admissionId: number): Promise<FeeSubject> {
  const due = nextDueOf(await readPlan(transaction, admissionId), await readToday(transaction));
  if (!due) throw new HttpError(409, 'Nothing is due, so there is nothing to remind them of.');
  return { due };
}

export const feeMessageRoutes: Routes = async (app, context) => {
  const { db } = context;

  async function send(
    { body, account }: { body: FeeMessageRequest; account: Account },
    admissionId: number,
    readSubject: (transaction: Db, admissionId: number) => FeeSubject | Promise<FeeSubject>,
  ): Promise<FeeMessage> {
    const viewer = await viewerOf(db, account);
    return db.transaction().execute(async (transaction) => {
      const admission = await lockAdmission(transaction, admissionId, viewer);
      const subject = await readSubject(transaction, admissionId);
      return sendFeeMessage(transaction, context, admission, { ...body, ...subject }, viewer);
    });
  }

  app.post(
    '/api/payments/:id/send',
    { config, schema: { ...schema, summary: 'Send a receipt or a credit note to the student' } },
    async (request) => {
      const receipt = await readReceipt(db, request.params.id);
      return send(request, receipt.admissionId, () => ({ receipt }));
    },
  );

  app.post(
    '/api/admissions/:id/remind',
    { config, schema: { ...schema, summary: 'Remind a student of what is due next' } },
    (request) => send(request, request.params.id, readDue),
  );

  app.post(
    '/api/admissions/:id/link/send',
    { config, schema: { ...schema, summary: 'Send a student the link to their own page' } },
    (request) => send(request, request.params.id, () => ({})),
  );
};
