import { isPrice, type Price } from '@parkota/contract/documents';
import { sql } from 'kysely';
import type { Db } from '../../platform/db/schema';
import { listDocuments } from '../documents/read-documents';

/** By slug: the `price` field of each course or service that has one filled in, hidden ones too. */
export async function readCoursePrices(db: Db): Promise<Map<string, Price>> {
  const priced = (await listDocuments(db)).filter(
    ({ kind }) => kind.catalogue && kind.schema.properties?.price?.widget === 'price',
  );
  const { rows } = await sql<{ name: string; price: string | null }>`
    select name, data ->> 'price' as price from documents
    where name = any(${priced.map(({ id }) => id)}::text[]) and data is not null
  `.execute(db);
  const edited = new Map(rows.map(({ name, price }) => [name, price]));
  const prices = new Map<string, Price>();
  for (const { id, slug, starting } of priced) {
    const price: unknown = edited.has(id) ? JSON.parse(edited.get(id) ?? 'null') : starting?.data.price;
    if (isPrice(price)) prices.set(slug, price);
  }
  return prices;
}
