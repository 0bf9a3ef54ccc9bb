import type { Db } from '../../platform/db/schema';

/** The site that took the backup may have sent these since, and Meta would not know a second copy for one. */
export async function doubtQueuedMessages(db: Db): Promise<void> {
  await db
    .updateTable('messages')
    .set({
      status: 'unknown',
      problem:
        'It was waiting when the backup was taken, so it may or may not have gone. It will not be sent again.',
    })
    .where('status', '=', 'queued')
    .where('numberId', 'is not', null)
    .execute();
}
