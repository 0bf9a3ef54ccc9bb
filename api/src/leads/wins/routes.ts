import { batchIntake, leadPage, sale, winParams } from '@parkota/api-contract';
import { z } from 'zod';
import type { Routes } from '../../platform/context';
import type { Db } from '../../platform/db/schema';
import { HttpError } from '../../platform/http/errors';
import { changeLeads } from '../desk/change-leads';
import { lockLead } from '../desk/lock-leads';
import { readLeadPage } from '../desk/read-lead';
import { recordEvents } from '../history';
import { readOwnDesk } from '../sharing/desk-settings';
import type { EventRow, LeadRow } from '../tables';
import { correctWin, standingWins, takeBack } from './change-wins';
import { listBatches } from './read-wins';
import { changingSeats } from './seats';

const config = { access: ['counsellor' as const] };

async function lockWin(
  transaction: Db,
  { id, winId }: z.infer<typeof winParams>,
): Promise<{ lead: LeadRow; win: EventRow; isOnly: boolean }> {
  const lead = await lockLead(transaction, id);
  const wins = await standingWins(transaction, lead);
  const win = wins.find((one) => (winId === 0 ? one.detail === 'imported' : one.id === winId));
  if (!win) throw new HttpError(404, 'This lead has no such win. It may have been taken back.');
  return { lead, win, isOnly: wins.length === 1 };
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
      const { seesAllResults } = await readOwnDesk(db, account);
      return { items: await listBatches(db, seesAllResults ? undefined : account.id) };
    },
  );

  app.patch(
    '/api/leads/:id/wins/:winId',
    { config, schema: { summary: 'Correct what a win sold', params: winParams, body: sale, response } },
    async ({ params, body, account }, reply) => {
      await changingSeats(db, reply, async (transaction) => {
        const { lead, win } = await lockWin(transaction, params);
        await correctWin(transaction, lead, win, body, account);
      });
      return readLeadPage(db, params.id, account);
    },
  );

  app.delete(
    '/api/leads/:id/wins/:winId',
    {
      config,
      schema: {
        summary: 'Take a win back, as for a refund',
        description: 'A lead that is Won, and has no other win, becomes Lost.',
        params: winParams,
        response,
      },
    },
    async ({ params, account }, reply) => {
      await changingSeats(db, reply, async (transaction) => {
        const { lead, win, isOnly } = await lockWin(transaction, params);
        if (isOnly && lead.status === 'won')
          return changeLeads(transaction, [lead.id], { status: 'lost', lostReason: 'Refunded' }, account);
        await takeBack(transaction, lead, win);
        return recordEvents(transaction, lead.id, account, [
          { kind: 'corrected', value: 'win', note: 'It was taken back.', enquiryId: win.enquiryId },
        ]);
      });
      return readLeadPage(db, params.id, account);
    },
  );
};
