import { tidyText } from '@parkota/api-contract/rules/pasted-text';
import { conform, type Data } from '@parkota/contract/documents';
import { group, type Fields } from '@parkota/contract/fields';
import type { Db } from '../../platform/db/schema';
import { invalid } from '../../platform/http/errors';
import { ownUploads } from '../documents/store-data';

/** The given fields of a list's item or of the settings, tidied, and checked as a document's are. Others are dropped. */
export async function checkFields(db: Db, fields: Fields, given: Data): Promise<Data> {
  const known = Object.fromEntries(Object.keys(fields).map((name) => [name, given[name]]));
  const tidy: Data = JSON.parse(JSON.stringify(known), (_, value: unknown) =>
    typeof value === 'string' ? tidyText(value) : value,
  );
  const schema = group('Fields', fields);
  const { data, faults } = conform(schema, tidy);
  if (Object.keys(faults).length > 0) throw invalid(faults);
  await ownUploads(db, schema, data);
  return data;
}
