// A lead's own files, such as a proposal. They are no part of the library, and have no public address.
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import type { LeadAttachment } from '@parkota/api-contract';
import { DEAL_LIMITS } from '@parkota/api-contract/rules/deals';
import { sql, type Expression, type SqlBool } from 'kysely';
import { recordHistory } from '../../leads/history';
import { lockLead } from '../../leads/load-leads';
import type { Viewer } from '../../leads/viewer';
import { privateKey } from '../../messages/whatsapp/private-files';
import type { Context } from '../../platform/context';
import type { Db } from '../../platform/db/schema';
import { HttpError, invalid } from '../../platform/http/errors';
import type { Job } from '../../platform/jobs/job';
import { publish, type Reaction } from '../../platform/outbox/events';
import { removeStored } from '../../platform/storage/remove-stored';

declare module '../../platform/outbox/events' {
  interface Events {
    /** Attachments were removed, or their lead was erased. */
    'attachments-discarded': { count: number };
  }
}

export const noSuchAttachment = (): HttpError =>
  new HttpError(404, 'There is no such attachment. It may have been removed.');

/** Newest first. */
export async function readAttachments(db: Db, leadId: number): Promise<LeadAttachment[]> {
  const rows = await db
    .selectFrom('leadAttachments')
    .select(['id', 'name', 'bytes', 'author', 'authorId', 'createdAt'])
    .where('leadId', '=', leadId)
    .orderBy('createdAt', 'desc')
    .orderBy('id')
    .execute();
  return rows.map((row) => ({ ...row, createdAt: row.createdAt.toISOString() }));
}

export async function findAttachment(db: Db, leadId: number, id: string): Promise<LeadAttachment> {
  const found = (await readAttachments(db, leadId)).find((one) => one.id === id.toLowerCase());
  if (!found) throw noSuchAttachment();
  return found;
}

/** Nobody can fetch them from now on, and a job removes them from storage. */
export async function discardAttachments(transaction: Db, which: Expression<SqlBool>): Promise<void> {
  const discarded = await transaction
    .updateTable('leadAttachments')
    .set({ leadId: null, mergedFrom: null, name: '', isArriving: false })
    .where(which)
    .returning('id')
    .execute();
  if (discarded.length > 0)
    await publish(transaction, 'attachments-discarded', [{ count: discarded.length }]);
}

/** The row comes before the file, so a crash leaves no file that nothing names. */
export async function attachFile(
  { db, storage }: Context,
  leadId: number,
  { path, name }: { path: string; name: string },
  viewer: Viewer,
): Promise<void> {
  const { size: bytes } = await stat(path);
  if (bytes === 0) throw invalid({ file: 'The file is empty' });
  const { id } = await db
    .insertInto('leadAttachments')
    .values({ name: '', bytes, author: viewer.username, authorId: viewer.id })
    .returning('id')
    .executeTakeFirstOrThrow();
  try {
    await storage.put(privateKey(id), createReadStream(path));
    await db.transaction().execute(async (transaction) => {
      await lockLead(transaction, leadId, viewer);
      if ((await readAttachments(transaction, leadId)).length >= DEAL_LIMITS.attachments)
        throw new HttpError(400, `A lead may have at most ${DEAL_LIMITS.attachments} attachments.`);
      await transaction
        .updateTable('leadAttachments')
        .set({ leadId, name, isArriving: false, createdAt: sql`now()` })
        .where('id', '=', id)
        .execute();
      await recordHistory(transaction, viewer, [{ leadId, kind: 'deal', value: 'file-added', note: name }]);
    });
  } catch (error) {
    await db
      .transaction()
      .execute((transaction) => discardAttachments(transaction, sql`id = ${id} and is_arriving`));
    throw error;
  }
}

/** Whoever attached it may, and the owner. */
export async function removeAttachment(
  transaction: Db,
  leadId: number,
  id: string,
  viewer: Viewer,
): Promise<void> {
  await lockLead(transaction, leadId, viewer);
  const { name, authorId } = await findAttachment(transaction, leadId, id);
  if (viewer.role !== 'owner' && authorId !== viewer.id)
    throw new HttpError(403, 'Only the owner, or whoever attached a file, can remove it.');
  await discardAttachments(transaction, sql`id = ${id}`);
  await recordHistory(transaction, viewer, [{ leadId, kind: 'deal', value: 'file-removed', note: name }]);
}

/** The row goes last, so a failure leaves the file to the next run. */
export const sweepAttachments: Job = {
  name: 'sweep-attachments',
  title: 'Deleting removed attachments',
  dailyAt: 4,
  async run(context) {
    const { db } = context;
    const discarded = await db
      .selectFrom('leadAttachments')
      .select('id')
      .where(sql<SqlBool>`lead_id is null and (not is_arriving or created_at < now() - interval '1 hour')`)
      .execute();
    for (const { id } of discarded) {
      await removeStored(context, privateKey(id));
      await db.deleteFrom('leadAttachments').where('id', '=', id).execute();
    }
  },
};

export const sweepDiscardedAttachments: Reaction<'attachments-discarded'> = {
  name: 'sweep-discarded-attachments',
  title: 'Deleting removed attachments',
  to: 'attachments-discarded',
  run: (transaction, { jobs }) => jobs.enqueue(transaction, sweepAttachments, {}),
};
