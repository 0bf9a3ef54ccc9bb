import { Readable } from 'node:stream';
import multipart from '@fastify/multipart';
import { exportQuery, importQuery, importReport } from '@parkota/api-contract';
import { dayOf } from '@parkota/api-contract/rules/days';
import { recordAudit } from '../../platform/audit/audit';
import type { Routes } from '../../platform/context';
import { HttpError } from '../../platform/http/errors';
import { isNarrowed } from '../inbox/matching';
import { readSettings } from '../../content/site/settings';
import { countExport, exportRows } from './export/export-rows';
import { writeCsv } from './export/write-csv';
import { MOST_XLSX_ROWS, writeXlsx, XLSX_TYPE } from './export/write-xlsx';
import { importLeads } from './import/import-leads';
import { countOf } from './import/read-file';
import { receiveFile } from './import/receive-file';
import { siteTime } from './site-time';

const FORMATS = {
  csv: { type: 'text/csv; charset=utf-8', write: writeCsv },
  xlsx: { type: XLSX_TYPE, write: writeXlsx },
};

export const spreadsheetRoutes: Routes = async (app, { db }) => {
  await app.register(multipart);

  app.get(
    '/api/leads/export',
    {
      config: { access: ['counsellor'] },
      exposeHeadRoute: false,
      schema: {
        summary: "Export the leads that match the list's filters, a row for each enquiry",
        querystring: exportQuery,
      },
    },
    async ({ query: { format, ...filters }, account }, reply) => {
      const count = await countExport(db, filters, account);
      if (format === 'xlsx' && count > MOST_XLSX_ROWS) {
        throw new HttpError(
          400,
          `A sheet holds at most ${countOf(MOST_XLSX_ROWS, 'row')}. Filter the list, or export it as CSV.`,
        );
      }
      // Not the search itself, which may be a person's name.
      const scope = `view "${filters.view ?? 'all'}"${isNarrowed(filters) || filters.status ? ', filtered' : ''}`;
      await recordAudit(
        db,
        account,
        'exported-leads',
        `${countOf(count, 'row')} as ${format.toUpperCase()}, ${scope}`,
      );

      const { timeZone } = await readSettings(db);
      const { type, write } = FORMATS[format];
      return reply
        .type(type)
        .header(
          'content-disposition',
          `attachment; filename="leads-${dayOf(new Date(), timeZone)}.${format}"`,
        )
        .send(
          Readable.from(write(exportRows(db, filters, account, siteTime(timeZone))), { objectMode: false }),
        );
    },
  );

  app.post(
    '/api/leads/import',
    {
      config: { access: ['counsellor'] },
      schema: {
        summary: 'Import leads from a CSV or XLSX file',
        description:
          'Multipart: `file`. Stores every row that is not rejected, or none, and notifies nobody.',
        consumes: ['multipart/form-data'],
        querystring: importQuery,
        response: { 200: importReport },
      },
    },
    async (request) => importLeads(db, await receiveFile(request), request.query, request.account),
  );
};
