// Which addresses give a file, and which give nothing.
import { sql, type RawBuilder, type SqlBool } from 'kysely';
import type { Db } from '../../platform/db/schema';
import { isPublic } from '../publishing/visibility';
import { ownFile } from './addresses';
import { findSuccessor } from './successor';
import type { Media, MediaTables } from './tables';

const isUsed = (how: RawBuilder<SqlBool>): RawBuilder<SqlBool> =>
  sql`(media.kind = 'image' or media.awaits_use or exists (
    select from file_addresses address join file_uses using (key)
    where address.media_id = media.id and address.field is null
      and not is_binned and source not in ('redirects', 'item_versions') and ${how}
    -- Keeps Postgres from working this out for the whole library at once.
    offset 0
  ))`;

/**
 * A condition on `media`. A PDF or a video is served until the last thing that used it has let go of it or gone into
 * the bin. A draft counts, since its preview needs the file. A link to a bulletin's own address does not.
 */
export const isServed = isUsed(sql`true`);

/** Something means this very file, so no other takes its place. */
export const isMeant = isUsed(sql`(in_field or not follows_field)`);

type Address = Pick<MediaTables['fileAddresses'], 'field' | 'bulletinId' | 'topicId'> & {
  isCurrent: boolean;
};

/** A draft's present address works, for its preview. A former one leads only to what is public. */
async function asItemHasIt(db: Db, media: Media, address: Address): Promise<Media | undefined> {
  const [table, owner, id] = address.bulletinId
    ? ['bulletins', 'bulletin_id', address.bulletinId]
    : ['topics', 'topic_id', address.topicId];
  const { rows } = await sql<{ name: string | null; key: string | null }>`
    select ${sql.ref(address.field === 'pdf_id' ? 'pdf_name' : 'media_name')} as name, key
    from ${sql.table(table)} item
    left join file_addresses on ${sql.ref(owner)} = item.id and field = ${address.field} and is_current
    where item.id = ${id} and ${address.isCurrent ? sql`deleted_at is null` : isPublic}`.execute(db);
  return rows[0] && ownFile(media, rows[0].name, rows[0].key);
}

type Found = Media & { isServed?: SqlBool; isMeant: SqlBool };

async function findAt(db: Db, key: string): Promise<Found | undefined> {
  const found = await db
    .selectFrom('fileAddresses')
    .innerJoin('media', 'media.id', 'mediaId')
    .selectAll('media')
    .select(['field', 'bulletinId', 'topicId', 'isCurrent', isServed.as('isServed'), isMeant.as('isMeant')])
    .where('fileAddresses.key', '=', key)
    .orderBy('isCurrent', 'desc')
    .execute();
  for (const media of found) {
    if (!media.field) return media;
    const own = await asItemHasIt(db, media, media);
    if (own) return { ...own, isMeant: true };
  }
  return undefined;
}

/** The file that a visitor gets for a key. If the answer has another key, that is the address to send them to. */
export async function findServed(db: Db, key: string, preview?: string): Promise<Media | undefined> {
  const found = await findAt(db, key);
  if (!found || found.isMeant || preview === found.previewKey) return found;
  const successor = await findSuccessor(db, found);
  const next = successor ? await findAt(db, successor) : undefined;
  if (next?.isMeant) return next;
  return found.isServed ? found : undefined;
}
