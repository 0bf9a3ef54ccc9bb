import { enquiryParams, idParams, leadPage, mergeRequest } from '@parkota/api-contract';
import type { Routes } from '../../platform/context';
import { readLeadPage } from '../desk/read-lead';
import { mergeLeads } from './merge-leads';
import { restoreEnquiry } from './restore-enquiry';
import { splitEnquiry } from './split-enquiry';

/** The calls that change which lead an enquiry belongs to. Each answers with the lead that it now has. */
export const mergeSplitRoutes: Routes = async (app, { db }) => {
  const response = { 200: leadPage };

  app.post(
    '/api/leads/:id/merge',
    {
      config: { access: ['counsellor'] },
      schema: { summary: 'Merge another lead into this one', params: idParams, body: mergeRequest, response },
    },
    async ({ params: { id }, body, account }) => {
      await db.transaction().execute((transaction) => mergeLeads(transaction, id, body.otherId, account));
      return readLeadPage(db, id);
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
      return readLeadPage(db, id);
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
      return readLeadPage(db, id);
    },
  );
};
