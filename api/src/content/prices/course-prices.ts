import { isPrice, withPresentNames, type Data, type Price } from '@parkota/contract/documents';
import { sql } from 'kysely';
import type { Db } from '../../platform/db/schema';
import { listDocuments } from '../documents/read-documents';

/** By slug: the `price` field of each course or service that has one filled in, hidden ones too. */
export async function readCoursePrices(db: Db): Promise<Map<string, Price>> {
  const priced = (await listDocuments(db)).filter(
    ({ kind }) => kind.catalogue && kind.schema.properties?.price?.widget === 'price',
  );
  const names = priced.flatMap(({ kind }) => kind.schema.properties?.price?.was ?? []);
  const { rows } = await sql<{ name: string; fields: string | null }>`
    select name, (
      select jsonb_object_agg(key, value)::text from jsonb_each(data) where key = any(${['price', ...new Set(names)]}::text[])
    ) as fields from documents
    where name = any(${priced.map(({ id }) => id)}::text[]) and data is not null
  `.execute(db);
  const edited = new Map(rows.map(({ name, fields }): [string, Data] => [name, JSON.parse(fields ?? '{}')]));
  const prices = new Map<string, Price>();
  for (const { id, slug, starting, kind } of priced) {
    const { price } = withPresentNames(kind.schema, edited.get(id) ?? starting?.data ?? {});
    if (isPrice(price)) prices.set(slug, price);
  }
  return prices;
}
