import { failedWork, failedWorkChoice } from '@parkota/api-contract';
import { z } from 'zod';
import { recordAudit } from '../audit/audit';
import type { Routes } from '../context';
import { HttpError } from '../http/errors';
import { cancelFailedWork, listFailedWork, retryFailedWork } from './failed-work';
import { titleOf, type Job } from './job';

const GONE = 'This work is no longer failing: it has been done, or cancelled.';

const ACTIONS = [
  { path: 'retry', summary: 'Try failed work again now', audit: 'retried-failed-work', act: retryFailedWork },
  { path: 'cancel', summary: 'Cancel failed work', audit: 'cancelled-failed-work', act: cancelFailedWork },
];

export const failedWorkRoutes =
  (all: Job[]): Routes =>
  async (app, { db }) => {
    app.get(
      '/api/failed-work',
      {
        schema: {
          summary: 'Background work that has failed, by its kind',
          response: { 200: z.object({ items: z.array(failedWork) }) },
        },
      },
      async () => ({ items: await listFailedWork(db, all) }),
    );

    for (const { path, summary, audit, act } of ACTIONS) {
      app.post(
        `/api/failed-work/${path}`,
        {
          schema: {
            summary,
            description: 'The run with this `id`, or without one all the failed runs of this `kind`.',
            body: failedWorkChoice,
            response: { 200: z.object({ count: z.int() }) },
          },
        },
        ({ body: { kind, id }, account }) =>
          db.transaction().execute(async (transaction) => {
            const job = all.find(({ name }) => name === kind);
            const count = job ? await act(transaction, job, id) : 0;
            if (!job || count === 0) throw new HttpError(404, GONE);
            await recordAudit(transaction, account, audit, `${titleOf(job)} (${count})`);
            return { count };
          }),
      );
    }
  };
