import { setImmediate as breathe } from 'node:timers/promises';
import { MB } from '@parkota/api-contract/rules/uploads';
import { unzipSync } from 'fflate';
import { HttpError } from '../../../platform/http/errors';

const MOST_UNPACKED_MB = 300;
const MOST_CELLS = 12_000_000;
const FILLED_CELL = /<(?:\w+:)?c\s[^<>]*?\br=["']([A-Z]+)(\d+)["'][^<>]*(?<!\/)>/g;

/** The letters of the sheet's last column, and the number of its last row. */
function extentOf(sheet: Uint8Array): { letters: string; rows: number } {
  const extent = { letters: '', rows: 0 };
  const xml = Buffer.from(sheet.buffer, sheet.byteOffset, sheet.length).toString('latin1');
  for (const [, letters = '', row] of xml.matchAll(FILLED_CELL)) {
    if (letters.padStart(3) > extent.letters.padStart(3)) extent.letters = letters;
    extent.rows = Math.max(extent.rows, Number(row));
  }
  return extent;
}

/** The reader lays each sheet out in full, so one stray cell in a far corner could take all of the server's memory. */
export async function checkWorkbookSize(file: Buffer): Promise<void> {
  let bytes = 0;
  const sheets = unzipSync(file, {
    filter({ name, originalSize }) {
      bytes += originalSize;
      if (bytes <= MOST_UNPACKED_MB * MB) return name.includes('worksheets/');
      throw new HttpError(
        413,
        `The workbook unpacks to more than ${MOST_UNPACKED_MB} MB. Save the sheet of leads on its own.`,
      );
    },
  });
  let cells = 0;
  for (const sheet of Object.values(sheets)) {
    await breathe();
    const { letters, rows } = extentOf(sheet);
    cells += rows * Array.from(letters).reduce((count, letter) => count * 26 + letter.charCodeAt(0) - 64, 0);
    if (cells > MOST_CELLS) {
      throw new HttpError(
        413,
        `A sheet reaches to column ${letters} and row ${rows}, which is too much to read. Copy the list alone into a new workbook.`,
      );
    }
  }
}
