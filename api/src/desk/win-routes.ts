import { batchIntake, leadPage, sale, winParams } from '@parkota/api-contract';
import { z } from 'zod';
import { correctAdmission } from '../admissions/change-admissions';
import { requireNoMoney } from '../admissions/guards';
import { activeAdmissions, listBatches } from '../admissions/read-admissions';
import { changingSeats } from '../admissions/seats';
import type { AdmissionRow } from '../admissions/tables';
import { keepLeadsInPlace } from '../leads/intake/take-enquiries';
import { lockLead } from '../leads/load-leads';
import { viewerOf, type Viewer } from '../leads/viewer';
import type { Routes } from '../platform/context';
import type { Db } from '../platform/db/schema';
import { HttpError } from '../platform/http/errors';
import { endAdmission } from './admit';
import { readChangedLead } from './read-lead';

const config = { access: ['counsellor' as const] };

async function lockWin(
  transaction: Db,
  { id, winId }: z.infer<typeof winParams>,
  viewer: Viewer,
): Promise<AdmissionRow> {
  await keepLeadsInPlace(transaction);
  await lockLead(transaction, id, viewer);
  const admissions = await activeAdmissions(transaction, [id]);
  const admission = admissions.find((one) => one.id === winId);
  if (!admission) throw new HttpError(404, 'This lead has no such win. It may have been taken back.');
  return admission;
}

export const winRoutes: Routes = async (app, { db }) => {
  const response = { 200: leadPage };

  app.get(
    '/api/leads/batches',
    {
      config,
      schema: {
        summary: 'List the batches, with the seats that wins have taken',
        description: "A batch's roster is `GET /api/leads?view=all&joined=ID`.",
        response: { 200: z.object({ items: z.array(batchIntake) }) },
      },
    },
    async ({ account }) => {
      const { seesAllResults } = await viewerOf(db, account);
      return { items: await listBatches(db, seesAllResults ? undefined : account.id) };
    },
  );

  app.patch(
    '/api/leads/:id/wins/:winId',
    { config, schema: { summary: 'Correct what a win sold', params: winParams, body: sale, response } },
    async ({ params, body, account }, reply) => {
      const viewer = await viewerOf(db, account);
      await changingSeats(db, reply, async (transaction) => {
        await correctAdmission(transaction, await lockWin(transaction, params, viewer), body, viewer);
      });
      return readChangedLead(db, params.id, viewer);
    },
  );

  app.delete(
    '/api/leads/:id/wins/:winId',
    {
      config,
      schema: {
        summary: 'Cancel the admission of a win for which nothing is paid',
        description: 'A lead that is Won, and has no other win, becomes Lost.',
        params: winParams,
        response,
      },
    },
    async ({ params, account }, reply) => {
      const viewer = await viewerOf(db, account);
      await changingSeats(db, reply, async (transaction) => {
        const admission = await lockWin(transaction, params, viewer);
        requireNoMoney(admission);
        await endAdmission(transaction, admission, viewer, { lostReason: 'Refunded' });
      });
      return readChangedLead(db, params.id, viewer);
    },
  );
};
