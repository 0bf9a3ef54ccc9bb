import { trialShare, uploadMode, waiver, waiverList, type SectionHealth } from '@parkota/api-contract';
import { ApiError } from '@parkota/api-contract/client';
import {
  BadReleaseError,
  ARCHIVE_LIMIT_BYTES,
  RELEASE_TOO_LARGE,
  RELEASE_TYPE,
} from '@parkota/contract/release';
import type { FastifyError, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { answerError } from '../answer-error';
import type { Routes } from '../context';
import { callerOf } from './caller';
import { deploy, promote, rollBack, type Admitted } from './deploy';
import { Refusal } from './refusal';

declare module 'fastify' {
  interface FastifyRequest {
    admitted: Admitted;
  }
}

type SectionRoute = { Params: { section: string } };

const deployQuery = z.object({
  mode: uploadMode.default('live'),
  waive: waiverList.optional(),
  share: z.coerce.number().pipe(trialShare).optional(),
});
const versionBody = z.object({ version: z.string() });
/** `deploy` is for the second half of one, whose preview has been tried in a browser. */
const promoteBody = versionBody.extend({
  action: z.enum(['promote', 'deploy']).optional(),
  share: trialShare.optional(),
  waive: z.array(waiver).optional(),
});

function refusalOf(error: FastifyError): Refusal | undefined {
  if (error instanceof ApiError)
    return new Refusal(
      error.status,
      error.message,
      Object.keys(error.fields).length > 0 ? error.fields : undefined,
    );
  if (error instanceof BadReleaseError) return new Refusal(400, error.message);
  if (error instanceof z.ZodError) return new Refusal(400, z.prettifyError(error));
  if (error.statusCode === 413) return new Refusal(413, RELEASE_TOO_LARGE);
  return error.statusCode ? new Refusal(error.statusCode, error.message) : undefined;
}

export const deployRoutes: Routes = async (app, context) => {
  const { api, site } = context;

  /** Runs before the body is read: nothing of an upload is touched until the API has accepted its token. */
  async function admit(request: FastifyRequest<SectionRoute>): Promise<void> {
    const caller = callerOf(api, request);
    const { section } = request.params;
    request.admitted = { caller, section, history: await caller.releases(section) };
  }

  app.decorateRequest('admitted');
  app.addHook('onRequest', async (_, reply) => void reply.header('cache-control', 'no-store'));
  app.addContentTypeParser(
    RELEASE_TYPE,
    { parseAs: 'buffer', bodyLimit: ARCHIVE_LIMIT_BYTES },
    (_, body, done) => done(null, body),
  );
  app.setErrorHandler((error: FastifyError, request, reply) => {
    const refusal = refusalOf(error);
    if (!refusal) return answerError(error, request, reply);
    return reply.code(refusal.statusCode).send({ message: refusal.message, fields: refusal.fields });
  });

  app.post<SectionRoute>('/_parkota/releases/:section', { onRequest: admit }, ({ admitted, body, query }) => {
    if (!Buffer.isBuffer(body)) throw new Refusal(415, `Send the archive as ${RELEASE_TYPE}.`);
    const { mode, ...terms } = deployQuery.parse(query);
    return deploy(context, admitted, body, mode, terms);
  });

  app.post<SectionRoute>(
    '/_parkota/releases/:section/promote',
    { onRequest: admit },
    ({ admitted, body }) => {
      const { version, action, ...terms } = promoteBody.parse(body);
      return promote(context, admitted, version, action, terms);
    },
  );

  app.post<SectionRoute>('/_parkota/releases/:section/rollback', { onRequest: admit }, ({ admitted, body }) =>
    rollBack(context, admitted, versionBody.partial().parse(body ?? {}).version),
  );

  app.get('/_parkota/sections', async (request): Promise<SectionHealth[]> => {
    const visible = new Set((await callerOf(api, request).releases()).map(({ section }) => section));
    const { workers } = await site.current();
    return Promise.all(
      workers.filter(({ release }) => visible.has(release.name)).map((worker) => worker.health()),
    );
  });
};
