// What an editor does to a file of the library. Each takes its turn with other changes to the site.
import type { Account, FileUse } from '@parkota/api-contract';
import { escapeAddress, escapeMarkdown, FILE_RULES, SHARE_PART } from '@parkota/api-contract/rules/uploads';
import { recordAudit } from '../../../platform/audit/audit';
import type { Context } from '../../../platform/context';
import type { Db } from '../../../platform/db/schema';
import { HttpError } from '../../../platform/http/errors';
import { changeSite } from '../../documents/addresses';
import { pathOf, toPicture } from '../addresses';
import { mainPart } from '../digest';
import { requireMedia } from '../find-media';
import type { ReceivedFile } from '../received-file';
import { discard, retire } from '../remove-media';
import { admit, swapContent, withStaged } from '../store-media';
import type { Media } from '../tables';
import { findUses } from './find-uses';
import { rewriteUses, type Rewrite } from './rewrite-uses';

/** Waits for a save that is just now referring to the file, so that its use is seen. */
async function lockFile(transaction: Db, key: string): Promise<Media> {
  const { id } = await requireMedia(transaction, key);
  return transaction
    .selectFrom('media')
    .selectAll()
    .where('id', '=', id)
    .forUpdate()
    .executeTakeFirstOrThrow();
}

function replacing(old: Media, next: Media): Rewrite {
  const link = escapeAddress(pathOf(next));
  return {
    value: (held) =>
      next.kind === 'image'
        ? { ...held, ...toPicture(next, ''), alt: held.alt }
        : { ...held, src: pathOf(next), name: next.name },
    text: (held) =>
      next.kind === 'image'
        ? held
            .replace(new RegExp(`/files/${old.key}/\\d+\\.webp`, 'g'), link)
            .replaceAll(`${old.key}/${SHARE_PART}`, `${next.key}/${SHARE_PART}`)
        : held.replaceAll(pathOf(old), link).replaceAll(escapeAddress(pathOf(old)), link),
    columns: (field) => ({ [`${field}_id`]: next.id, [`${field}_name`]: null }),
  };
}

async function refuseIfTooLarge(db: Db, old: Media, file: ReceivedFile): Promise<void> {
  const { maxBytes, tooLarge } = FILE_RULES.bulletinPdf;
  if (mainPart(file.parts).bytes <= maxBytes) return;
  const ofItem = db.selectFrom('fileAddresses').select('id').where('field', '=', 'pdf_id');
  if (!(await ofItem.where('mediaId', '=', old.id).executeTakeFirst())) return;
  const message = `${tooLarge}, because a bulletin or a trending topic uses this PDF.`;
  throw new HttpError(413, message, { file: message });
}

async function takeOver(transaction: Db, old: Media, staged: Media): Promise<Media> {
  const next = await admit(transaction, staged);
  if (next.id === old.id) {
    // The same file again, which is how an owner mends one that the storage has lost.
    await swapContent(transaction, old, staged);
    return next;
  }
  await transaction
    .updateTable('media')
    .set({ alt: next.alt ?? old.alt, ...(next.id === staged.id && { awaitsUse: old.awaitsUse }) })
    .where('id', '=', next.id)
    .execute();
  await rewriteUses(transaction, old, replacing(old, next));
  await transaction
    .updateTable('fileAddresses')
    .set({ mediaId: next.id, isCurrent: false })
    .where('mediaId', '=', old.id)
    .execute();
  await retire(transaction, old);
  return next;
}

/** The new file takes over the old one's uses and addresses. If it is in the library already, the two become one. */
export async function replaceFile(
  context: Context,
  key: string,
  file: ReceivedFile,
  by: Account,
): Promise<Media> {
  async function replace(transaction: Db, staged: Media): Promise<[old: Media, next: Media]> {
    const old = await lockFile(transaction, key);
    await refuseIfTooLarge(transaction, old, file);
    await recordAudit(transaction, by, 'replaced-file', `${old.name} with ${file.name}`);
    return [old, await takeOver(transaction, old, staged)];
  }
  const [old, next] = await withStaged(context, file, replace, changeSite);
  await discard(context, old);
  return next;
}

const MARKDOWN_PICTURE = /!\[((?:\\.|[^\\[\]]){0,600})\](?=\([^\s()]{0,200}\/files\/([0-9a-f]{32})\/)/g;

/** Each use follows, unless it was given words of its own. */
export function changeAlt(db: Db, key: string, alt: string): Promise<void> {
  return changeSite(db, async (transaction) => {
    const media = await requireMedia(transaction, key);
    if (media.kind !== 'image') throw new HttpError(400, 'Only a picture has alt text.');
    const follows = (held: unknown): boolean => !held || held === media.alt;
    await transaction.updateTable('media').set({ alt }).where('id', '=', media.id).execute();
    await rewriteUses(transaction, media, {
      isEdit: true,
      value: (held) => (follows(held.alt) ? { ...held, alt } : held),
      text: (held, keys) =>
        held.replace(MARKDOWN_PICTURE, (whole, typed: string, address: string) =>
          keys.has(address) && follows(typed.replace(/\\([^\w\s]|_)/g, '$1'))
            ? `![${escapeMarkdown(alt)}]`
            : whole,
        ),
      columns: (field, row) => (follows(row[`${field}_alt`]) ? { [`${field}_alt`]: alt } : {}),
    });
  });
}

function named(uses: FileUse[]): string {
  const titles = uses
    .slice(0, 5)
    .map(({ title, state }) => `“${title}”${state === 'bin' ? ' (in the bin)' : ''}`);
  return titles.join(', ') + (uses.length > titles.length ? ` and ${uses.length - titles.length} more` : '');
}

/** Refuses a file that anything uses. One that only earlier versions have is deleted once that has been seen. */
export async function deleteFile(
  context: Context,
  key: string,
  despiteVersions: boolean,
  by: Account,
): Promise<void> {
  const deleted = await changeSite(context.db, async (transaction) => {
    const media = await lockFile(transaction, key);
    const { usedIn, inVersionsOf } = (await findUses(transaction, [media.id]))(media.id);
    if (usedIn.length > 0)
      throw new HttpError(409, `This file is used in ${named(usedIn)}. Take it out there first.`);
    if (inVersionsOf.length > 0 && !despiteVersions)
      throw new HttpError(
        409,
        `Earlier versions of ${named(inVersionsOf)} have this file, and would lose it.`,
      );
    await retire(transaction, media);
    await recordAudit(transaction, by, 'deleted-file', media.name);
    return media;
  });
  await discard(context, deleted);
}
