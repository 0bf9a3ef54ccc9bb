import { stringify } from 'csv-stringify/sync';
import { guardFormula } from '@parkota/api-contract/rules/formula-guard';
import type { SheetCell } from './write-xlsx';

export async function* writeCsv(batches: AsyncIterable<SheetCell[][]>): AsyncGenerator<Uint8Array> {
  // Without the byte-order mark, Excel reads a Hindi name as Latin letters.
  yield Buffer.from('\uFEFF');
  for await (const rows of batches) {
    const guarded = rows.map((cells) =>
      cells.map((cell) => {
        if (typeof cell === 'string') return guardFormula(cell);
        return typeof cell === 'number' ? cell : cell.days;
      }),
    );
    yield Buffer.from(stringify(guarded, { record_delimiter: 'windows', quoted_match: /[\r\n;\t]|^\s/ }));
  }
}
