import { translateData, type Data, type FieldSchema } from '@parkota/contract/documents';
import { pathIn } from '@parkota/contract/language';
import type { Db } from '../../../platform/db/schema';
import { isShown, OWNER_COLUMNS } from '../../languages/tables';
import type { Entry } from './entry';

export interface Original {
  subject: keyof typeof OWNER_COLUMNS;
  rowId: number;
  schema: FieldSchema;
  data: Data;
}

/** The same data in Hindi, if that is published. A page that was written in Hindi is its own. */
export async function readHindi(
  db: Db,
  { subject, rowId, schema, data }: Original,
): Promise<Data | undefined> {
  const row = await db
    .selectFrom('translations')
    .select('words')
    .where(OWNER_COLUMNS[subject], '=', rowId)
    .where(isShown)
    .executeTakeFirst();
  return row?.words && data.lang !== 'hi' ? translateData(schema, data, row.words) : undefined;
}

/** An entry for the English, and one for the Hindi that leads to the Hindi page. */
export function inEachLanguage(
  english: Data,
  hindi: Data | undefined,
  toEntry: (data: Data) => Entry,
): Entry[] {
  const entry = toEntry(english);
  return hindi ? [entry, { ...toEntry(hindi), language: 'hi', path: pathIn('hi', entry.path) }] : [entry];
}
