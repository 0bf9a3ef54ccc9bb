import {
  collections,
  dayRange,
  dueFilters,
  dueQuery,
  dues,
  dueTotals,
  ledgerQuery,
  unknownDues,
} from '@parkota/api-contract';
import { readDays } from '../content/site/read-days';
import { viewerOf } from '../leads/viewer';
import { recordAudit } from '../platform/audit/audit';
import type { Routes } from '../platform/context';
import { sendSheet } from '../spreadsheets/export/send-sheet';
import { readCollections } from './collections';
import { listDues, listUnknown, readDueTotals } from './dues';
import { ledgerRows } from './ledger-sheet';

export const feeReportRoutes: Routes = async (app, { db }) => {
  app.get(
    '/api/dues',
    {
      config: { access: ['counsellor'] },
      schema: {
        summary: 'List what is unpaid of each instalment, earliest first',
        querystring: dueQuery,
        response: { 200: dues },
      },
    },
    async ({ query, account }) => listDues(db, await viewerOf(db, account), query),
  );

  app.get(
    '/api/dues/totals',
    {
      config: { access: ['counsellor'] },
      schema: { summary: 'Add up the dues, by counsellor and by batch', response: { 200: dueTotals } },
    },
    async ({ account }) => readDueTotals(db, await viewerOf(db, account)),
  );

  app.get(
    '/api/dues/unknown',
    {
      config: { access: ['counsellor'] },
      schema: {
        summary: 'List the admissions whose payments are unknown',
        querystring: dueFilters,
        response: { 200: unknownDues },
      },
    },
    async ({ query, account }) => listUnknown(db, await viewerOf(db, account), query),
  );

  app.get(
    '/api/collections',
    {
      schema: {
        summary: 'Add up admissions and money, by the day on which each happened',
        description: "Days are the site's days. Without `from` and `to`, the period is the last 30.",
        querystring: dayRange,
        response: { 200: collections },
      },
    },
    async ({ query }) => readCollections(db, await readDays(db, query)),
  );

  app.get(
    '/api/collections/export',
    {
      exposeHeadRoute: false,
      schema: {
        summary: "Export a period's entries for the accountant, with their numbers and tax",
        querystring: ledgerQuery,
      },
    },
    async ({ query, account }, reply) => {
      const { from, to } = await readDays(db, query);
      await recordAudit(db, account, 'exported-fees', `${from} to ${to}`);
      return sendSheet(reply, `fees-${from}-to-${to}`, query.format, ledgerRows(db, { from, to }), 'Fees');
    },
  );
};
