import type { LibraryFile, LibraryPage, LibraryQuery } from '@parkota/api-contract';
import { FILE_ADDRESS } from '@parkota/api-contract/rules/uploads';
import { sql, type Expression, type SqlBool } from 'kysely';
import { afterCursor, cutPage } from '../../../platform/db/cursor';
import { containingFolded } from '../../../platform/db/like';
import type { Db } from '../../../platform/db/schema';
import { HttpError } from '../../../platform/http/errors';
import { pathOf, toPicture } from '../addresses';
import { mainPart } from '../digest';
import { isMeant, isServed } from '../find-served';
import { findUses } from './find-uses';

/** Spelt as its index is. */
const SEARCHED = sql`fold_text(name || ' ' || other_names || ' ' || coalesce(alt, ''))`;

const leadsTo = (key: string): Expression<SqlBool> =>
  sql`id in (select media_id from file_addresses where key = ${key})`;

/** A file's link finds that file. Otherwise every word must be in its names or its alt text. */
function matches(q: string): Expression<SqlBool> {
  const key = new RegExp(FILE_ADDRESS).exec(q)?.[1];
  if (key) return leadsTo(key);
  const each = q.split(/\s+/).map((word) => sql`${SEARCHED} like ${containingFolded(word)}`);
  return sql`(${sql.join(each, sql` and `)})`;
}

async function readFiles(db: Db, conditions: Expression<SqlBool>[], limit: number): Promise<LibraryPage> {
  const rows = await db
    .selectFrom('media')
    .selectAll()
    .select([isServed.as('isServed'), isMeant.as('isMeant')])
    .where('discardAt', 'is', null)
    .where((eb) => eb.and(conditions))
    .orderBy('createdAt', 'desc')
    .orderBy('id', 'desc')
    .limit(limit + 1)
    .execute();
  const { rows: page, next } = cutPage(rows, limit, ({ createdAt, id }) => [createdAt, id]);
  const usesOf = await findUses(
    db,
    page.map(({ id }) => id),
  );
  const items = page.map((media): LibraryFile => {
    const [src, alt] = [pathOf(media), media.alt ?? ''];
    return {
      key: media.key,
      kind: media.kind,
      name: media.name,
      src,
      previewSrc: media.isMeant ? src : `${src}?preview=${media.previewKey}`,
      isServed: Boolean(media.isServed),
      alt,
      picture: media.kind === 'image' ? toPicture(media, alt) : undefined,
      bytes: mainPart(media.parts).bytes,
      createdAt: media.createdAt.toISOString(),
      ...usesOf(media.id),
    };
  });
  return { items, next };
}

/** The newest first. Nothing is counted, so a page costs the same however large the library is. */
export function listFiles(db: Db, { q, kind, cursor, limit }: LibraryQuery): Promise<LibraryPage> {
  const conditions: Expression<SqlBool>[] = [afterCursor(cursor, 'created_at', 'id')];
  if (q) conditions.push(matches(q));
  if (kind) conditions.push(sql`kind = any(${kind})`);
  return readFiles(db, conditions, limit);
}

export async function readFile(db: Db, key: string): Promise<LibraryFile> {
  const [file] = (await readFiles(db, [leadsTo(key)], 1)).items;
  if (!file) throw new HttpError(404, 'This file is not in the library.');
  return file;
}
