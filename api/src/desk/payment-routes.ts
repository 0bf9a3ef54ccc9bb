import { idParams, newPayment, newRefund, newReversal, payment, type Payment } from '@parkota/api-contract';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { recordPayment, recordRefund, type Cashier } from '../admissions/ledger';
import { lockAdmission } from '../admissions/load-admissions';
import { reverseEntry } from '../admissions/reversals';
import { showPayment } from '../admissions/show-admissions';
import type { Routes } from '../platform/context';
import type { Db } from '../platform/db/schema';
import { cashierOf, earlierEntry } from './cashier';

const response = { 201: payment };

export const paymentRoutes: Routes = async (app, context) => {
  /** `work` answers with the id of the entry that it made. */
  async function enter(
    request: FastifyRequest,
    reply: FastifyReply,
    work: (transaction: Db, cashier: Cashier) => Promise<number>,
  ): Promise<Payment> {
    const cashier = await cashierOf(context, request);
    const entry = await context.db.transaction().execute(async (transaction) => {
      const earlier = await earlierEntry(transaction, cashier);
      return showPayment(transaction, earlier?.id ?? (await work(transaction, cashier)));
    });
    reply.code(201);
    return entry;
  }

  app.post(
    '/api/admissions/:id/payments',
    {
      config: { access: ['counsellor'] },
      schema: {
        summary: 'Record a payment, and issue its receipt',
        params: idParams,
        body: newPayment,
        response,
      },
    },
    (request, reply) =>
      enter(request, reply, async (transaction, cashier) => {
        const admission = await lockAdmission(transaction, request.params.id, cashier.viewer);
        return recordPayment(transaction, admission, request.body, cashier);
      }),
  );

  app.post(
    '/api/admissions/:id/refunds',
    {
      schema: {
        summary: 'Record a refund, and issue its credit note',
        description: 'It lowers both what is paid and the agreed fee, so nothing becomes due.',
        params: idParams,
        body: newRefund,
        response,
      },
    },
    (request, reply) =>
      enter(request, reply, async (transaction, cashier) => {
        const admission = await lockAdmission(transaction, request.params.id, cashier.viewer);
        return recordRefund(transaction, admission, request.body, cashier);
      }),
  );

  app.post(
    '/api/payments/:id/reverse',
    {
      schema: {
        summary: 'Undo a mistaken entry with a further one, dated today',
        params: idParams,
        body: newReversal,
        response,
      },
    },
    (request, reply) =>
      enter(request, reply, (transaction, cashier) =>
        reverseEntry(transaction, request.params.id, request.body.reason, cashier),
      ),
  );
};
