import { Readable } from 'node:stream';
import type { SheetFormat } from '@parkota/api-contract';
import type { FastifyReply } from 'fastify';
import { writeCsv } from './write-csv';
import { writeXlsx, XLSX_TYPE, type SheetCell } from './write-xlsx';

const FORMATS = {
  csv: { type: 'text/csv; charset=utf-8', write: writeCsv },
  xlsx: { type: XLSX_TYPE, write: writeXlsx },
};

/** Answers with a download, a batch of rows at a time. The first row is the headings. */
export function sendSheet(
  reply: FastifyReply,
  name: string,
  format: SheetFormat,
  batches: AsyncIterable<SheetCell[][]>,
  sheetName = 'Enquiries',
): FastifyReply {
  const { type, write } = FORMATS[format];
  return reply
    .type(type)
    .header('content-disposition', `attachment; filename="${name}.${format}"`)
    .send(Readable.from(write(batches, sheetName), { objectMode: false }));
}
