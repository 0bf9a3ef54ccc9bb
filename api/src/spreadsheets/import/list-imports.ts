import type { ImportRun } from '@parkota/api-contract';
import { sql } from 'kysely';
import type { Db } from '../../platform/db/schema';
import { HttpError } from '../../platform/http/errors';
import { writeNotes } from '../row-notes';

const MOST_LISTED = 50;

/** Newest first. */
export async function listImports(
  db: Db,
  id?: string,
): Promise<(ImportRun & { headings: string[]; authorId: number | null })[]> {
  const runs = await db
    .selectFrom('imports')
    .selectAll()
    .select(
      sql<boolean>`exists (select from import_rejections where import_id = imports.id)`.as('hasRejectedFile'),
    )
    .where(id ? sql<boolean>`id = ${id}` : sql<boolean>`true`)
    .orderBy('createdAt', 'desc')
    .limit(MOST_LISTED)
    .execute();
  return runs.map((run) => ({
    ...run,
    notes: [...run.notes, ...writeNotes(run.rowNotes)],
    createdAt: run.createdAt.toISOString(),
  }));
}

export async function readImport(
  db: Db,
  id: string,
): Promise<Awaited<ReturnType<typeof listImports>>[number]> {
  const [run] = await listImports(db, id);
  if (!run) throw new HttpError(404, 'There is no such import, or it is too old to be kept.');
  return run;
}
