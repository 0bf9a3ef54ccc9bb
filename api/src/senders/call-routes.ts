import { idParams } from '@parkota/api-contract';
import type { FastifyRequest } from 'fastify';
import { sql } from 'kysely';
import type { Context, Routes } from '../platform/context';
import { answerError, HttpError } from '../platform/http/errors';
import { isSameSecret } from '../platform/same-secret';
import { awaitAnswers } from './fetch-meta-lead';
import { keepUnreadable, whyUnreadable } from './held-calls';
import { refusalCounter } from './refusals';
import { Unreadable, type Call, type ChatSender, type Reading, type Sender } from './sender';
import { SENDERS } from './kinds';
import { storeReading } from './store-reading';
import type { SourceRow } from './tables';

const MOST_LEADS = 200;
const MOST_IDS = 1000;
const MEGABYTE = 1024 * 1024;

/** Where a source's sender calls. */
export function addressOf(siteUrl: string, { id, kind, secret }: SourceRow): string {
  return `${siteUrl}/api/inbound/${id}${SENDERS[kind].isGenuine ? '' : `/${secret}`}`;
}

const refused = (): HttpError =>
  new HttpError(403, 'The address, the key or the signature is wrong. Nothing was stored.');

const tooLarge = (): HttpError =>
  new HttpError(413, 'The request is too large: a body may be at most 1 MB, or 3 MB from WhatsApp.');

async function read(sender: Sender, call: Call, source: SourceRow): Promise<Reading> {
  // Someone has opened the address, or a sender is checking that it answers.
  if (call.body.length === 0 && call.query.size === 0) return { isTest: true };
  const reading = await sender.read(call, source);
  if ((reading.leads?.length ?? 0) > MOST_LEADS || (reading.idsToFetch?.length ?? 0) > MOST_IDS) {
    throw new HttpError(413, `A call may hold at most ${reading.leads ? MOST_LEADS : '1,000'} leads.`);
  }
  if (reading.leads?.length === 0) throw new Unreadable('It holds no lead.');
  return reading;
}

/** Commits before the sender is thanked: after that it will not call again. */
async function receive(
  { urgentDb, outbox, jobs }: Context,
  sender: Sender,
  source: SourceRow,
  call: Call,
): Promise<void> {
  const reading = await read(sender, call, source).catch((error: unknown) =>
    error instanceof HttpError ? Promise.reject(error) : whyUnreadable(error),
  );
  await urgentDb.transaction().execute(async (transaction) => {
    // First, so that one source's calls take turns and cannot deadlock.
    const current = await transaction
      .updateTable('sources')
      .set({ lastCallAt: sql`now()` })
      .where('id', '=', source.id)
      .returningAll()
      .executeTakeFirstOrThrow(refused);
    if (typeof reading === 'string') {
      return keepUnreadable(transaction, source, call.body.toString() || call.query.toString(), reading);
    }
    await awaitAnswers(transaction, jobs, source.id, reading.idsToFetch ?? []);
    return storeReading(transaction, current, reading);
  });
  outbox.wake();
}

async function receiveChat(
  context: Context,
  sender: ChatSender,
  source: SourceRow,
  call: Call,
): Promise<void> {
  await context.urgentDb.transaction().execute(async (transaction) => {
    await transaction
      .updateTable('sources')
      .set({ lastCallAt: sql`now()` })
      .where('id', '=', source.id)
      .execute();
    await sender.store(transaction, context, source, call);
  });
  context.outbox.wake();
}

/** What the senders call. Each has its own idea of a request, so OpenAPI leaves these out. */
export const callRoutes: Routes = async (app, context) => {
  const { urgentDb: db } = context;
  // A signature is of the very bytes that were sent, and a body that cannot be parsed must still be kept.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) => done(null, body));

  async function answer({
    method,
    params,
    url,
    headers,
    body,
  }: FastifyRequest<{ Params: { id: string; secret?: string } }>): Promise<unknown> {
    const id = idParams.safeParse(params).data?.id ?? 0;
    const source = await db.selectFrom('sources').selectAll().where('id', '=', id).executeTakeFirst();
    if (!source) throw refused();
    const sender = SENDERS[source.kind];
    const query = new URL(url, 'http://localhost').searchParams;

    if (['meta', 'whatsapp'].includes(source.kind) && method === 'GET') {
      if (
        query.get('hub.mode') !== 'subscribe' ||
        !isSameSecret(query.get('hub.verify_token') ?? '', source.secret)
      )
        throw refused();
      await db.transaction().execute((transaction) => storeReading(transaction, source, { isTest: true }));
      return query.get('hub.challenge') ?? '';
    }
    const call = { headers, query, body: Buffer.isBuffer(body) ? body : Buffer.alloc(0) };
    if (call.body.length > MEGABYTE && !('store' in sender)) throw tooLarge();
    if (!(sender.isGenuine?.(call, source) ?? isSameSecret(params.secret ?? '', source.secret)))
      throw refused();
    await ('store' in sender
      ? receiveChat(context, sender, source, call)
      : receive(context, sender, source, call));
    return sender.thanks;
  }

  app.route({
    method: ['GET', 'POST'],
    url: '/api/inbound/:id/:secret?',
    exposeHeadRoute: false,
    bodyLimit: 3 * MEGABYTE,
    errorHandler: (error, request, reply) =>
      void answerError(
        error.code === 'FST_ERR_CTP_BODY_TOO_LARGE' ? Object.assign(tooLarge(), { code: '' }) : error,
        request,
        reply,
      ),
    config: { access: 'public', ignoresIdempotencyKey: true },
    schema: { hide: true },
    onSend: async (_request, reply) => void reply.header('cache-control', 'no-store'),
    onError: refusalCounter(context),
    handler: answer,
  });
};
