import {
  enquiryParams,
  idParams,
  leadIds,
  leadPage,
  mergePreview,
  mergeRequest,
  splitPreview,
  type SplitPreview,
} from '@parkota/api-contract';
import { z } from 'zod';
import { viewerOf, type Viewer } from '../../leads/viewer';
import type { Routes } from '../../platform/context';
import { rehearse } from '../../platform/db/rehearse';
import type { Db } from '../../platform/db/schema';
import { readChangedLead, readLead, withSimilar } from '../read-lead';
import { changingPlaces } from '../demos/places';
import { detachEnquiry } from './detach-enquiry';
import { mergeLeads, unmergeLeads } from './merge-leads';
import { markAsSpam, restoreEnquiry } from './spam';

const config = { access: ['counsellor' as const] };

async function previewDetach(transaction: Db, enquiryId: string, viewer: Viewer): Promise<SplitPreview> {
  async function read(id: number): Promise<SplitPreview['moving']> {
    const lead = await readLead(transaction, id, 'system');
    return { ...lead, notes: lead.history.filter(({ kind }) => kind === 'note').length };
  }
  const { ownId, restId } = await detachEnquiry(transaction, enquiryId, viewer);
  return { staying: await read(restId), moving: await read(ownId) };
}

/** The calls that change which lead an enquiry belongs to. */
export const mergingRoutes: Routes = async (app, context) => {
  const { db } = context;
  const response = { 200: leadPage };

  app.get(
    '/api/leads/:id/merge',
    {
      config,
      schema: {
        summary: 'Say what this lead would be after a merge',
        params: idParams,
        querystring: z.object({ otherId: idParams.shape.id }),
        response: { 200: mergePreview },
      },
    },
    async ({ params: { id }, query, account }) => {
      const viewer = await viewerOf(db, account);
      return rehearse(db, async (transaction) => {
        await mergeLeads(transaction, id, query.otherId, viewer);
        return readLead(transaction, id, viewer);
      });
    },
  );

  for (const [action, summary, change] of [
    ['merge', 'Merge another lead into this one', mergeLeads],
    ['unmerge', 'Undo the merge of another lead into this one', unmergeLeads],
  ] as const) {
    app.post(
      `/api/leads/:id/${action}`,
      { config, schema: { summary, params: idParams, body: mergeRequest, response } },
      async ({ params: { id }, body, account }) => {
        const viewer = await viewerOf(db, account);
        await db.transaction().execute((transaction) => change(transaction, id, body.otherId, viewer));
        return readChangedLead(db, id, viewer);
      },
    );
  }

  app.get(
    '/api/enquiries/:id/split',
    {
      config,
      schema: {
        summary: 'Say what moving an enquiry to a lead of its own would leave',
        params: enquiryParams,
        response: { 200: splitPreview },
      },
    },
    async ({ params, account }) => {
      const viewer = await viewerOf(db, account);
      return rehearse(db, (transaction) => previewDetach(transaction, params.id, viewer));
    },
  );

  app.post(
    '/api/enquiries/:id/split',
    { config, schema: { summary: 'Move an enquiry to a lead of its own', params: enquiryParams, response } },
    async ({ params, account }) => {
      const viewer = await viewerOf(db, account);
      const { ownId } = await db
        .transaction()
        .execute((transaction) => detachEnquiry(transaction, params.id, viewer));
      return readChangedLead(db, ownId, viewer);
    },
  );

  app.post(
    '/api/leads/spam',
    {
      config,
      schema: {
        summary: 'Mark leads as spam, except any that has a win',
        body: leadIds,
        response: { 200: z.object({ marked: z.int() }) },
      },
    },
    async ({ body, account }) => ({
      marked: await markAsSpam(context, body.ids, await viewerOf(db, account)),
    }),
  );

  app.post(
    '/api/enquiries/:id/restore',
    {
      config,
      schema: {
        summary: 'Restore an enquiry from Spam, with the lead that it had',
        params: enquiryParams,
        response,
      },
    },
    async ({ params, account }) => {
      const viewer = await viewerOf(db, account);
      const id = await db
        .transaction()
        .execute((transaction) =>
          changingPlaces(transaction, context, () => restoreEnquiry(transaction, context, params.id, viewer)),
        );
      context.outbox.wake();
      return withSimilar(db, await readLead(db, id, viewer), viewer);
    },
  );
};
