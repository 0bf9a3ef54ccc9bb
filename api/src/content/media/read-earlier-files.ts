import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import type { Readable } from 'node:stream';
import { FILE_RULES } from '@parkota/api-contract/rules/uploads';
import type { Context } from '../../platform/context';
import type { Db } from '../../platform/db/schema';
import type { Job } from '../../platform/jobs/job';
import { storageKey } from './addresses';
import { digestOf, mainPart } from './digest';
import { judgeFile } from './judge-file';
import { RefusedFile } from './received-file';
import { swapContent, withStaged } from './store-media';
import type { Media } from './tables';
import { removeTemporaryFiles, temporaryPath } from './temporary-files';

/** Stores a video again, as an upload would be today. Its addresses stay. */
async function cleanVideo(context: Context, video: Media, content: Readable): Promise<void> {
  try {
    const path = await temporaryPath(video, context.config);
    await pipeline(content, createWriteStream(path));
    await withStaged(
      context,
      await judgeFile(path, video.name, FILE_RULES.library),
      async (transaction, staged) => {
        const entry = await transaction
          .selectFrom('media')
          .selectAll()
          .where('id', '=', video.id)
          .forNoKeyUpdate()
          .executeTakeFirst();
        if (entry) await swapContent(transaction, entry, staged);
      },
    );
  } catch (error) {
    if (!(error instanceof RefusedFile)) throw error;
  } finally {
    await removeTemporaryFiles(video);
  }
}

async function readEarlierFile(context: Context, media: Media): Promise<void> {
  const content = await context.storage.get(storageKey(media, mainPart(media.parts)));
  // One that cannot be read gets a digest that no upload has, so that it is not tried for ever.
  let digest = media.key;
  if (content && media.kind === 'video') await cleanVideo(context, media, content);
  else if (content) digest = await digestOf(content);
  await context.db
    .updateTable('media')
    .set({ digest })
    .where('id', '=', media.id)
    .where('digest', 'is', null)
    .execute();
}

/** Videos come first, since they are public with their location until then. */
function unread(db: Db, most: number): Promise<Media[]> {
  return db
    .selectFrom('media')
    .selectAll()
    .where('digest', 'is', null)
    .orderBy('kind', 'desc')
    .limit(most)
    .execute();
}

async function queueIfAny({ db, jobs }: Context): Promise<void> {
  if ((await unread(db, 1)).length > 0) await jobs.enqueue(db, readEarlierFiles, {});
}

/** Files from before the library get their digests, and videos lose their location. A migration cannot reach storage. */
export const readEarlierFiles: Job = {
  name: 'read-earlier-files',
  title: 'Preparing the library after an upgrade',
  onStart: queueIfAny,
  async run(context) {
    for (const media of await unread(context.db, 50)) await readEarlierFile(context, media);
    await queueIfAny(context);
  },
};
