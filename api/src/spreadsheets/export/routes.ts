import { exportQuery } from '@parkota/api-contract';
import { dayOf } from '@parkota/api-contract/rules/days';
import { readSettings } from '../../content/site/settings';
import { recordAudit } from '../../platform/audit/audit';
import type { Routes } from '../../platform/context';
import { HttpError } from '../../platform/http/errors';
import { isNarrowed } from '../../desk/views/matching';
import { exporterOf } from '../../leads/viewer';
import { countOf } from '../row-notes';
import { exportRows, measureExport } from './export-rows';
import { sendSheet } from './send-sheet';
import { MOST_XLSX_ROWS } from './write-xlsx';

export const exportRoutes: Routes = async (app, { db }) => {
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
    async ({ query: { format, dates, ...filters }, account }, reply) => {
      const viewer = await exporterOf(db, account);
      const size = await measureExport(db, filters, viewer);
      if (format === 'xlsx' && size.rows > MOST_XLSX_ROWS) {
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
        `${countOf(size.rows, 'row')} as ${format.toUpperCase()}, ${scope}`,
      );

      const { timeZone } = await readSettings(db);
      const look = { ...size, timeZone, hasDateCells: format === 'xlsx' && dates === 'cells' };
      return sendSheet(
        reply,
        `leads-${dayOf(new Date(), timeZone)}`,
        format,
        exportRows(db, filters, viewer, look),
      );
    },
  );
};
