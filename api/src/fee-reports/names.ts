import { sql } from 'kysely';
import { nameOfBatch, readCourses } from '../content/site/batches';
import type { Db } from '../platform/db/schema';

export interface Names {
  person(id: number | null): { id: number | null; name: string | null };
  batch(id: number | null): { id: number | null; name: string | null; date: string | null };
}

export async function readNames(db: Db): Promise<Names> {
  const accounts = await db.selectFrom('accounts').select(['id', 'username']).execute();
  const usernames = new Map(accounts.map(({ id, username }) => [id, username]));
  const listed = await db
    .selectFrom('listItems')
    .select(['id', 'fields', sql<string>`fields ->> 'date'`.as('date')])
    .where('list', '=', 'batches')
    .execute();
  const courses = await readCourses(db);
  const batches = new Map(listed.map((batch) => [batch.id, batch]));
  return {
    person: (id) => ({ id, name: id === null ? null : (usernames.get(id) ?? 'A removed account') }),
    batch(id) {
      const batch = id === null ? undefined : batches.get(id);
      return { id, name: batch ? nameOfBatch(batch.fields, courses) : null, date: batch?.date ?? null };
    },
  };
}
