import { stringify } from 'csv-stringify/sync';
import { guardFormula } from '../formula-guard';

export async function* writeCsv(batches: AsyncIterable<string[][]>): AsyncGenerator<Uint8Array> {
  // Without the byte-order mark, Excel reads a Hindi name as Latin letters.
  yield Buffer.from('\uFEFF');
  for await (const rows of batches) {
    const guarded = rows.map((cells) => cells.map(guardFormula));
    yield Buffer.from(stringify(guarded, { record_delimiter: 'windows', quoted_match: /[\r\n;\t]/ }));
  }
}
