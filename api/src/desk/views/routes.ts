import {
  cursorPage,
  enquiry,
  enquiryQuery,
  filterChoices,
  leadFilters,
  leadIds,
  leadList,
  leadQuery,
  MOST_TICKED,
} from '@parkota/api-contract';
import { viewerOf } from '../../leads/viewer';
import type { Routes } from '../../platform/context';
import { readFilterChoices } from './filter-choices';
import { listEnquiries } from './list-enquiries';
import { listLeads } from './list-leads';
import { matchingLeads } from './matching';

export const viewRoutes: Routes = async (app, { db }) => {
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
    async ({ query, account }) => listEnquiries(db, query, await viewerOf(db, account)),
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
    async ({ query, account }) => listLeads(db, query, await viewerOf(db, account)),
  );

  app.get(
    '/api/leads/ids',
    {
      config: { access: ['counsellor'] },
      schema: {
        summary: 'List the ids of all the leads that a filter finds, up to the newest 5,000',
        querystring: leadFilters,
        response: { 200: leadIds },
      },
    },
    async ({ query, account }) => {
      const found = matchingLeads(db, query, await viewerOf(db, account)).select('leads.id');
      const leads = await found.orderBy('lastEnquiryAt', 'desc').limit(MOST_TICKED).execute();
      return { ids: leads.map(({ id }) => id) };
    },
  );

  app.get(
    '/api/leads/filters',
    {
      config: { access: ['counsellor'] },
      schema: {
        summary: 'List what there is to filter by',
        response: { 200: filterChoices },
      },
    },
    async ({ account }) => readFilterChoices(db, await viewerOf(db, account)),
  );
};
