import {
  admission,
  admissionChange,
  admissionQuery,
  cancellation,
  duplicateAdmission,
  idParams,
  newAdmission,
  openingBalance,
  type Admission,
} from '@parkota/api-contract';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { correctAdmission } from '../admissions/change-admissions';
import { combineAdmissions } from '../admissions/combine';
import { requireAsSeen } from '../admissions/guards';
import { admissionsOf, lockAdmission, readAdmission } from '../admissions/load-admissions';
import { recordOpeningBalance } from '../admissions/opening-balance';
import { saveBuyer } from '../admissions/receipts/buyers';
import { changingSeats } from '../admissions/seats';
import { showAdmission, showAdmissions } from '../admissions/show-admissions';
import { readLeadRow } from '../leads/load-leads';
import { viewerOf } from '../leads/viewer';
import type { Routes } from '../platform/context';
import type { Db } from '../platform/db/schema';
import { HttpError, invalid } from '../platform/http/errors';
import { admitLead, endAdmission } from './admit';
import { cashierOf, earlierEntry } from './cashier';
import { followMerges } from './read-lead';

const config = { access: ['counsellor' as const] };
const response = { 200: admission };

export const admissionRoutes: Routes = async (app, context) => {
  const { db } = context;
  const { siteUrl } = context.config;

  /** So that a payment made meanwhile is in every figure or in none. */
  const inOneSnapshot = <Result>(read: (snapshot: Db) => Promise<Result>): Promise<Result> =>
    db.transaction().setIsolationLevel('repeatable read').execute(read);

  /** `work` answers with the id of the admission that it changed. */
  const changing = (reply: FastifyReply, work: (transaction: Db) => Promise<number>): Promise<Admission> =>
    changingSeats(db, reply, async (transaction) => {
      const changed = await readAdmission(transaction, await work(transaction), 'system');
      return showAdmission(transaction, changed, siteUrl);
    });

  app.post(
    '/api/admissions',
    {
      config,
      schema: { summary: 'Admit a lead, who becomes Won', body: newAdmission, response: { 201: admission } },
    },
    async (request, reply) => {
      const cashier = await cashierOf(context, request);
      const admitted = await changing(reply, async (transaction) => {
        const earlier = await earlierEntry(transaction, cashier);
        return earlier?.admissionId ?? admitLead(transaction, request.body, cashier);
      });
      return reply.code(201).send(admitted);
    },
  );

  app.get(
    '/api/admissions',
    {
      config,
      schema: {
        summary: "List a lead's admissions, newest first, with the cancelled ones",
        querystring: admissionQuery,
        response: { 200: z.object({ items: z.array(admission) }) },
      },
    },
    async ({ query: { leadId, erased }, account }) => {
      if (!leadId && !erased) throw invalid({ leadId: 'Say whose admissions, with leadId.' });
      if (!leadId && account.role !== 'owner')
        throw new HttpError(403, "Only the owner can see erased people's admissions.");
      const viewer = await viewerOf(db, account);
      return inOneSnapshot(async (snapshot) => {
        const lead = leadId
          ? await readLeadRow(snapshot, await followMerges(snapshot, leadId), viewer)
          : null;
        return {
          items: await showAdmissions(snapshot, await admissionsOf(snapshot, lead?.id ?? null), siteUrl),
        };
      });
    },
  );

  app.get(
    '/api/admissions/:id',
    {
      config,
      schema: { summary: 'Read an admission, with its instalments and payments', params: idParams, response },
    },
    async ({ params, account }) => {
      const viewer = await viewerOf(db, account);
      return inOneSnapshot(async (snapshot) =>
        showAdmission(snapshot, await readAdmission(snapshot, params.id, viewer), siteUrl),
      );
    },
  );

  app.patch(
    '/api/admissions/:id',
    {
      config,
      schema: {
        summary: "Change an admission's fee, instalments or batch",
        params: idParams,
        body: admissionChange,
        response,
      },
    },
    async ({ params: { id }, body, account }, reply) => {
      const viewer = await viewerOf(db, account);
      return changing(reply, async (transaction) => {
        const was = await lockAdmission(transaction, id, viewer);
        await requireAsSeen(transaction, was, body.basedOn);
        await correctAdmission(transaction, was, body, viewer);
        await saveBuyer(transaction, id, body.buyer);
        return id;
      });
    },
  );

  app.post(
    '/api/admissions/:id/opening-balance',
    {
      config,
      schema: {
        summary: 'Say what was paid before the fee book',
        params: idParams,
        body: openingBalance,
        response,
      },
    },
    async (request, reply) => {
      const cashier = await cashierOf(context, request);
      return changing(reply, async (transaction) => {
        const was = await lockAdmission(transaction, request.params.id, cashier.viewer);
        if (!(await earlierEntry(transaction, cashier)))
          await recordOpeningBalance(transaction, was, request.body, cashier);
        return was.id;
      });
    },
  );

  app.post(
    '/api/admissions/:id/cancel',
    {
      config,
      schema: {
        summary: 'Cancel an admission, which frees its seat and its dues',
        description:
          'The money stays as recorded. A lead that is Won, and has no other admission, becomes Lost.',
        params: idParams,
        body: cancellation.nullish(),
        response,
      },
    },
    async ({ params: { id }, body, account }, reply) => {
      const [viewer, reason] = [await viewerOf(db, account), body?.reason];
      return changing(reply, async (transaction) => {
        const was = await lockAdmission(transaction, id, viewer);
        if (!was.cancelledAt)
          await endAdmission(transaction, was, viewer, {
            reason,
            lostReason: reason || 'Admission cancelled',
          });
        return id;
      });
    },
  );

  app.post(
    '/api/admissions/:id/combine',
    {
      schema: {
        summary: "Cancel a lead's duplicate admission, and count what was paid for it towards this one",
        params: idParams,
        body: duplicateAdmission,
        response,
      },
    },
    async ({ params: { id }, body, account }, reply) => {
      const cashier = { viewer: await viewerOf(db, account), storage: context.storage };
      return changing(reply, async (transaction) => {
        await combineAdmissions(transaction, id, body.otherId, cashier);
        return id;
      });
    },
  );
};
