import {
  callOutcome,
  contactAttempt,
  idParams,
  leadPage,
  missedLead,
  timestamp,
} from '@parkota/api-contract';
import { z } from 'zod';
import { lockLead } from '../leads/load-leads';
import { viewerOf } from '../leads/viewer';
import { listMissedLeads } from '../messages/to-leads/messages';
import type { Routes } from '../platform/context';
import { recordOutcome } from './call-outcome';
import { whenNextClass } from './demos/next-steps';
import { readChangedLead } from './read-lead';
import { recordContact } from './record-contact';

const config = { access: ['counsellor' as const] };

/** Calls and messages between staff and a lead. */
export const contactRoutes: Routes = async (app, { db }) => {
  app.post(
    '/api/leads/:id/outcome',
    {
      config,
      schema: {
        summary: 'Note how a call went, and get a time to propose for the follow-up',
        params: idParams,
        body: z.object({ outcome: callOutcome }),
        response: {
          200: z.object({
            proposedFollowUpAt: timestamp.nullable(),
            classAt: timestamp
              .nullable()
              .meta({ description: 'When the next class begins that they have booked.' }),
            lead: leadPage,
          }),
        },
      },
    },
    async ({ params: { id }, body, account }) => {
      const viewer = await viewerOf(db, account);
      const proposed = await db
        .transaction()
        .execute((transaction) => recordOutcome(transaction, id, body.outcome, viewer));
      return {
        proposedFollowUpAt: proposed?.toISOString() ?? null,
        classAt: (await whenNextClass(db, id))?.toISOString() ?? null,
        lead: await readChangedLead(db, id, viewer),
      };
    },
  );

  app.post(
    '/api/leads/:id/contacts',
    {
      config,
      schema: {
        summary: 'Note a call, a chat or a mail to a lead',
        params: idParams,
        body: contactAttempt,
        response: { 200: leadPage },
      },
    },
    async ({ params: { id }, body, account }) => {
      const viewer = await viewerOf(db, account);
      await db
        .transaction()
        .execute(async (transaction) =>
          recordContact(transaction, await lockLead(transaction, id, viewer), body, viewer),
        );
      return readChangedLead(db, id, viewer);
    },
  );

  app.get(
    '/api/leads/missed',
    {
      config,
      schema: {
        summary: 'List the leads whom a mail did not reach, and whom nobody has reached since',
        response: { 200: z.object({ items: z.array(missedLead) }) },
      },
    },
    async ({ account }) => ({ items: await listMissedLeads(db, await viewerOf(db, account)) }),
  );
};
