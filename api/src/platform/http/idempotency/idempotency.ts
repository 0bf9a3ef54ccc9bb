import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Db } from '../../db/schema';
import { HttpError } from '../errors';
import { beginFingerprint } from './fingerprint';
import { takeLease, release, remember, renew, RENEW_MS, writeId, type Outcome } from './remembered-writes';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** For a write that does no harm when it is repeated, such as a preview or a login. */
    ignoresIdempotencyKey?: boolean;
  }
}

const MAX_KEY_LENGTH = 255;
const WRITES = ['POST', 'PUT', 'PATCH', 'DELETE'];

/** An answer with a field of such a name is not kept. */
const SECRET_FIELD = /(?<!\\)"(\w*(token|secret|password)|recoveryCodes)":["[]/i;

interface Running {
  id: string;
  fingerprint: () => Promise<string>;
  renewal: NodeJS.Timeout;
}

function answerAgain(reply: FastifyReply, earlier: Outcome, fingerprint: string): FastifyReply {
  if (fingerprint !== earlier.fingerprint) {
    throw new HttpError(409, 'This Idempotency-Key has been used for a different request.');
  }
  if (earlier.answer === null) {
    throw new HttpError(
      409,
      'This has already been done. Its answer cannot be shown again: it held a secret, or details that were erased.',
    );
  }
  reply.code(earlier.status).header('idempotent-replayed', 'true');
  return earlier.answer ? reply.type('application/json').send(earlier.answer) : reply.send();
}

/** A write that is repeated with its `Idempotency-Key` changes nothing, and gets the first answer again. */
export function rememberWrites(
  app: FastifyInstance,
  db: Db,
  callerOf: (request: FastifyRequest) => string,
): void {
  const running = new WeakMap<FastifyRequest, Running>();

  app.addHook('preValidation', async (request, reply) => {
    const key = request.headers['idempotency-key'];
    if (typeof key !== 'string' || !WRITES.includes(request.method) || request.is404) return undefined;
    if (request.routeOptions.config.ignoresIdempotencyKey) return undefined;
    if (key === '' || key.length > MAX_KEY_LENGTH) {
      throw new HttpError(400, `An Idempotency-Key has 1 to ${MAX_KEY_LENGTH} characters.`);
    }
    const id = writeId(callerOf(request), key);
    const fingerprint = beginFingerprint(request, key);
    const earlier = await takeLease(db, id);
    if (earlier) return answerAgain(reply, earlier, await fingerprint());
    // One that fails is made up for by the next.
    const renewal = setInterval(() => void renew(db, id).catch(() => {}), RENEW_MS).unref();
    running.set(request, { id, fingerprint, renewal });
    return undefined;
  });

  async function recordAnswer({ id, fingerprint }: Running, status: number, payload: unknown): Promise<void> {
    if (status >= 300) return release(db, id);
    const text = payload ?? '';
    const answer = typeof text === 'string' && !SECRET_FIELD.test(text) ? text : null;
    return remember(db, id, { fingerprint: await fingerprint(), status, answer });
  }

  app.addHook('onSend', async (request, reply, payload) => {
    const write = running.get(request);
    if (!write) return;
    running.delete(request);
    // The write itself is over, and the caller must hear how it went even if that cannot be noted.
    await recordAnswer(write, reply.statusCode, payload).catch((error: Error) =>
      request.log.error({ route: request.routeOptions.url }, `A write was not remembered: ${error.message}`),
    );
    clearInterval(write.renewal);
  });
}
