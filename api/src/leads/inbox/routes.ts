import { cursorPage, enquiry, enquiryQuery, filterChoices, leadList, leadQuery } from '@parkota/api-contract';
import type { Routes } from '../../platform/context';
import { readFilterChoices } from './filter-choices';
import { listEnquiries } from './list-enquiries';
import { listLeads } from './list-leads';

export const inboxRoutes: Routes = async (app, { db }) => {
  app.get(
    '/api/enquiries',
    {
      config: { access: ['counsellor'] },
      schema: {
        summary: 'List enquiries, newest first, spam included',
        querystring: enquiryQuery,
        response: { 200: cursorPage(enquiry) },
      },
    },
    ({ query }) => listEnquiries(db, query),
  );

  app.get(
    '/api/leads',
    {
      config: { access: ['counsellor'] },
      schema: {
        summary: 'List leads, by their latest enquiry',
        querystring: leadQuery,
        response: { 200: leadList },
      },
    },
    ({ query, account }) => listLeads(db, query, account),
  );

  app.get(
    '/api/leads/filters',
    {
      config: { access: ['counsellor'] },
      schema: {
        summary: 'List the forms, topics and sources to filter by',
        response: { 200: filterChoices },
      },
    },
    () => readFilterChoices(db),
  );
};
