// Reading a lead's messages. A page costs the same however long the thread is.
import type { LeadMessage, ThreadPage, ThreadQuery } from '@parkota/api-contract';
import { sql, type Expression, type SelectQueryBuilder } from 'kysely';
import { afterCursor, cutPage } from '../../platform/db/cursor';
import type { Db, Tables } from '../../platform/db/schema';
import { HttpError } from '../../platform/http/errors';

const MOST_MESSAGES = 20_000;
/** The desk shows no more than these until it is asked for earlier ones. */
const LATEST = 50;

type Shown = Omit<LeadMessage, 'createdAt'> & { createdAt: Date };

export const noSuchMessage = (): HttpError =>
  new HttpError(404, 'There is no such message. It may have been erased.');

const shownMessages = (db: Db): SelectQueryBuilder<Tables, 'messages', Shown> =>
  db
    .selectFrom('messages')
    .select(['id', 'direction', 'channel', 'address', 'subject', 'text', 'status', 'problem'])
    .select(['file', 'author', 'enquiryId', 'createdAt']);

const toMessage = (row: Shown): LeadMessage => ({ ...row, createdAt: row.createdAt.toISOString() });

export async function readMessage(db: Db, id: number): Promise<LeadMessage> {
  return toMessage(await shownMessages(db).where('id', '=', id).executeTakeFirstOrThrow(noSuchMessage));
}

/** All of them, oldest first. */
export async function listMessages(db: Db, leadId: number): Promise<LeadMessage[]> {
  const theirs = shownMessages(db).where('leadId', '=', leadId);
  return (await theirs.orderBy('createdAt').orderBy('id').execute()).map(toMessage);
}

export async function readThread(
  db: Db,
  leadId: number,
  { limit, cursor }: ThreadQuery,
): Promise<ThreadPage> {
  const found = await shownMessages(db)
    .where('leadId', '=', leadId)
    .where(afterCursor(cursor, 'createdAt', 'id'))
    .orderBy('createdAt', 'desc')
    .orderBy('id', 'desc')
    .limit(limit + 1)
    .execute();
  const { rows, next } = cutPage(found, limit, ({ createdAt, id }) => [createdAt, id]);
  return { items: rows.toReversed().map(toMessage), next };
}

/** A subquery of `messages`. */
export const latestMessagesOf = (leadId: number | Expression<unknown>): Expression<unknown> =>
  sql`(select * from messages where lead_id = ${leadId} order by created_at desc, id desc limit ${sql.lit(LATEST)})`;

/** An open desk asks for it each second. It is read from the rows themselves, so every replica gives the same. */
export async function readStamp(db: Db, leadId: Expression<unknown>): Promise<string> {
  const { rows } = await sql<{ stamp: string }>`
    select md5(concat(
      (select max(id) from messages),
      string_agg(concat(id, status, problem, file, awaits_since), ',' order by id)
    )) as stamp from ${latestMessagesOf(leadId)} latest
  `.execute(db);
  return rows[0]?.stamp ?? '';
}

/** Staff can add no more past the limit. What the lead sends through the Cloud API is always kept. */
export async function requireRoom(db: Db, leadId: number): Promise<void> {
  const theirs = db.selectFrom('messages').select('id').where('leadId', '=', leadId);
  const last = theirs.offset(MOST_MESSAGES - 1).limit(1);
  if (await last.executeTakeFirst())
    throw new HttpError(409, `A lead has at most ${MOST_MESSAGES.toLocaleString('en')} messages.`);
}
