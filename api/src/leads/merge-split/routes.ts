import {
  enquiryParams,
  idParams,
  leadIds,
  leadPage,
  mergePreview,
  mergeRequest,
} from '@parkota/api-contract';
import { z } from 'zod';
import type { Routes } from '../../platform/context';
import { readLeadPage } from '../desk/read-lead';
import { markAsSpam } from './mark-spam';
import { mergeLeads, previewMerge } from './merge-leads';
import { restoreEnquiry } from './restore-enquiry';
import { splitEnquiry } from './split-enquiry';

/** The calls that change which lead an enquiry belongs to. */
export const mergeSplitRoutes: Routes = async (app, { db }) => {
  const response = { 200: leadPage };

  app.get(
    '/api/leads/:id/merge',
    {
      config: { access: ['counsellor'] },
      schema: {
        summary: 'Say what this lead would be after a merge',
        params: idParams,
        querystring: z.object({ otherId: idParams.shape.id }),
        response: { 200: mergePreview },
      },
    },
    ({ params, query }) =>
      db.transaction().execute((transaction) => previewMerge(transaction, params.id, query.otherId)),
  );

  app.post(
    '/api/leads/spam',
    {
      config: { access: ['counsellor'] },
      schema: {
        summary: 'Move leads to Spam, except any that has been won',
        body: leadIds,
        response: { 200: z.object({ marked: z.int() }) },
      },
    },
    async ({ body, account }) => ({ marked: await markAsSpam(db, body.ids, account) }),
  );

  app.post(
    '/api/leads/:id/merge',
    {
      config: { access: ['counsellor'] },
      schema: { summary: 'Merge another lead into this one', params: idParams, body: mergeRequest, response },
    },
    async ({ params: { id }, body, account }) => {
      await db.transaction().execute((transaction) => mergeLeads(transaction, id, body.otherId, account));
      return readLeadPage(db, id, account);
    },
  );

  app.post(
    '/api/enquiries/:id/split',
    {
      config: { access: ['counsellor'] },
      schema: { summary: 'Move an enquiry to a lead of its own', params: enquiryParams, response },
    },
    async ({ params, account }) => {
      const id = await db
        .transaction()
        .execute((transaction) => splitEnquiry(transaction, params.id, account));
      return readLeadPage(db, id, account);
    },
  );

  app.post(
    '/api/enquiries/:id/restore',
    {
      config: { access: ['counsellor'] },
      schema: { summary: 'Restore an enquiry from Spam', params: enquiryParams, response },
    },
    async ({ params, account }) => {
      const id = await db
        .transaction()
        .execute((transaction) => restoreEnquiry(transaction, params.id, account));
      return readLeadPage(db, id, account);
    },
  );
};
