// The files that people send. They are no part of the library, and have no public address.
import { Readable } from 'node:stream';
import type { MessageFile } from '@parkota/api-contract';
import { fileTypeFromBuffer } from 'file-type';
import { sql } from 'kysely';
import { z } from 'zod';
import type { ApiConfig } from '../../platform/config';
import type { Context } from '../../platform/context';
import type { Db } from '../../platform/db/schema';
import type { Job } from '../../platform/jobs/job';
import type { Jobs } from '../../platform/jobs/jobs';
import type { Reaction } from '../../platform/outbox/events';
import { removeStored } from '../../platform/storage/remove-stored';
import { callMeta, Unanswered } from './call-meta';
import { findNumber, NOT_CONNECTED, type OwnNumber } from './numbers';

declare module '../../platform/outbox/events' {
  interface Events {
    /** Messages that held files have been erased. */
    'files-orphaned': { count: number };
  }
}

const MOST_BYTES = 25 * 1024 * 1024;
const TOO_LARGE = 'It is larger than 25 MB, so it was not kept. Ask them to send a smaller one.';
const NOT_FETCHED = 'It could not be fetched from Meta. Ask them to send it again.';
const META_HOSTS = /\.(?:fbsbx\.com|facebook\.com|fbcdn\.net|whatsapp\.net)$/;
/** What a browser shows and cannot run. Anything else is only ever downloaded. */
const SHOWN = /^(?:image\/(?:jpeg|png|webp|gif)|application\/pdf|(?:audio|video)\/)/;
export const UNSHOWN_TYPE = 'application/octet-stream';

const located = z.object({ url: z.url(), file_size: z.coerce.number().catch(0) });

export const privateKey = (id: string): string => `private/${id}`;

/** Call it in the transaction that stores the message. */
export async function awaitFile(
  transaction: Db,
  jobs: Jobs,
  messageId: number,
  mediaId: string,
): Promise<void> {
  const { id } = await transaction
    .insertInto('messageFiles')
    .values({ messageId, mediaId })
    .returning('id')
    .executeTakeFirstOrThrow();
  await jobs.enqueue(transaction, fetchPrivateFile, { id }, id);
}

async function showFile(db: Db, id: string, change: Partial<MessageFile>): Promise<void> {
  await sql`
    update messages set file = file || ${JSON.stringify(change)}::text::jsonb
    where id = (select message_id from message_files where id = ${id})
  `.execute(db);
}

/** Undefined when it is too large. The address lasts five minutes, so each try asks for a new one. */
async function download(config: ApiConfig, number: OwnNumber, mediaId: string): Promise<Buffer | undefined> {
  const { url, file_size } = await callMeta(config, number, encodeURIComponent(mediaId), located);
  if (file_size > MOST_BYTES) return undefined;
  const { protocol, hostname } = new URL(url);
  const isMetas = config.metaGraphOrigin
    ? hostname === new URL(config.metaGraphOrigin).hostname
    : protocol === 'https:' && META_HOSTS.test(hostname);
  if (!isMetas) throw new Error('The file is not on a server of Meta’s, so the token was not sent there.');
  const response = await fetch(url, {
    headers: { authorization: `Bearer ${number.accessToken}`, 'user-agent': 'Parkota' },
    redirect: 'error',
    signal: AbortSignal.timeout(90_000),
  }).catch(() => Promise.reject(new Unanswered(false)));
  if (!response.ok || !response.body) throw new Unanswered(false, response.status);
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of response.body) {
    if ((bytes += chunk.length) > MOST_BYTES) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

async function fetchFile(context: Context, id: string): Promise<void> {
  const { config, db, storage } = context;
  const file = await db
    .selectFrom('messageFiles')
    .innerJoin('messages', 'messages.id', 'messageId')
    .select(['messages.id as messageId', 'mediaId', 'numberId'])
    .where('messageFiles.id', '=', id)
    .where('bytes', 'is', null)
    .executeTakeFirst();
  if (!file) return;
  const number = await findNumber(db, file.numberId);
  if (!number) throw new Error(NOT_CONNECTED);
  const content = await download(config, number, file.mediaId);
  if (!content) return showFile(db, id, { problem: TOO_LARGE });

  // By its content alone: the sender chooses the name and the declared type.
  const { mime = '' } = (await fileTypeFromBuffer(content).catch(() => undefined)) ?? {};
  await storage.put(privateKey(id), Readable.from([content]));
  const kept = await db.transaction().execute(async (transaction) => {
    await showFile(transaction, id, { url: `/api/messages/${file.messageId}/file`, problem: null });
    return transaction
      .updateTable('messageFiles')
      .set({ type: SHOWN.test(mime) ? mime : UNSHOWN_TYPE, bytes: content.length })
      .where('id', '=', id)
      .returning('messageId')
      .executeTakeFirst();
  });
  // They were erased meanwhile.
  if (!kept?.messageId) await removeStored(context, privateKey(id));
}

export const fetchPrivateFile: Job<{ id: string }> = {
  name: 'fetch-whatsapp-file',
  title: 'Fetching a file that was sent on WhatsApp',
  path: '/admin/sources',
  ifCancelled: 'The message stays, without its file.',
  run: (context, { id }) => fetchFile(context, id),
  onGiveUp: (transaction, { id }) => showFile(transaction, id, { problem: NOT_FETCHED }),
  onCancel: (transaction, { id }) => showFile(transaction, id, { problem: NOT_FETCHED }),
  // Meta keeps it for this long.
  giveUpAfterDays: 7,
  timeoutSeconds: 120,
};

/** The row goes last, so a failure or a crash leaves no file that nothing names. */
export const removeOrphanedFiles: Job = {
  name: 'remove-orphaned-files',
  title: 'Removing the files of an erased person',
  dailyAt: 4,
  async run(context) {
    const { db } = context;
    for (const { id } of await db
      .selectFrom('messageFiles')
      .select('id')
      .where('messageId', 'is', null)
      .execute()) {
      await removeStored(context, privateKey(id));
      await db.deleteFrom('messageFiles').where('id', '=', id).execute();
    }
  },
};

export const removeErasedFiles: Reaction<'files-orphaned'> = {
  name: 'remove-erased-files',
  title: 'Removing the files of an erased person',
  to: 'files-orphaned',
  run: (transaction, { jobs }) => jobs.enqueue(transaction, removeOrphanedFiles, {}),
};
