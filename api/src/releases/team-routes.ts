import { setTimeout as sleep } from 'node:timers/promises';
import {
  browserCheck,
  liveRequest,
  releaseCheck,
  releaseOutcome,
  releaseReview,
  releaseVersion,
  storedRelease,
  trialShare,
  uploadMode,
  waiverList,
  type DeployToken,
  type StoredRelease,
} from '@parkota/api-contract';
import { ARCHIVE_LIMIT_BYTES, RELEASE_TOO_LARGE, RELEASE_TYPE, sectionName } from '@parkota/contract/release';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { kindsOf } from '../content/documents/live-kinds';
import { recordAudit } from '../platform/audit/audit';
import type { Routes } from '../platform/context';
import { HttpError } from '../platform/http/errors';
import { NO_CONTENT } from '../platform/http/no-content';
import { addRelease, switchRelease } from './change-live';
import { recordBrowserCheck } from './checks/browser';
import { reviewRelease } from './checks/review';
import { presentToken, TOKEN_PREFIX } from './deploy-tokens';
import { listReleases } from './list-releases';
import { refuseRetired } from './retirement';
import { isFromShell } from './shell-secret';
import { archiveKey } from './store-release';

const params = z.object({ section: sectionName });
const releases = { 200: z.array(storedRelease) };

/**
 * The only routes that a deploy token opens, and only for its own section. The owner may call them too.
 * The writes are for the shell, which checks a release before it is stored or made live, so OpenAPI leaves them out.
 */
export const teamRoutes: Routes = async (app, context) => {
  const { db } = context;
  const tokens = new WeakMap<object, DeployToken>();

  async function admits(request: FastifyRequest): Promise<boolean> {
    const given = request.headers.authorization?.replace(/^Bearer /i, '');
    if (!given?.startsWith(TOKEN_PREFIX)) return false;
    const token = await presentToken(context, given);
    const { section = token.section }: { section?: string } = Object(request.params);
    if (section !== token.section) {
      throw new HttpError(403, `This deploy token is for the section "${token.section}", not "${section}".`);
    }
    tokens.set(request, token);
    return true;
  }

  function callerOf(request: Pick<FastifyRequest, 'account'>): string {
    const token = tokens.get(request);
    return token ? `${token.label} (token)` : request.account.username;
  }

  async function listCounted(section?: string): Promise<StoredRelease[]> {
    // A rollback begins with this list, and must not wait behind a flood of visits.
    await Promise.race([app.visits.flush(), sleep(1000, undefined, { ref: false })]);
    return listReleases(context, section);
  }

  app.addContentTypeParser(RELEASE_TYPE, { parseAs: 'buffer' }, (_, body, done) => done(null, body));

  app.get(
    '/api/releases',
    {
      config: { admits },
      schema: { summary: "List all releases; with a deploy token, its section's", response: releases },
    },
    (request) => listCounted(tokens.get(request)?.section),
  );

  app.get(
    '/api/releases/:section',
    { config: { admits }, schema: { summary: "List a section's releases", params, response: releases } },
    (request) => listCounted(request.params.section),
  );

  app.post(
    '/api/releases/:section/checks',
    {
      config: { admits },
      schema: {
        summary: 'Refuse a retired upload, or note in the audit log that its code is about to run',
        hide: true,
        params,
        body: releaseCheck,
        response: NO_CONTENT,
      },
    },
    async (request, reply) => {
      const { version, isDryRun, ...builtFor } = request.body;
      await refuseRetired(db, version, { ...builtFor, ...request.params });
      const action = isDryRun ? 'dry-run' : 'uploaded-release';
      await recordAudit(db, { username: callerOf(request) }, action, `${request.params.section} ${version}`);
      return reply.code(204).send();
    },
  );

  app.post(
    '/api/releases/:section',
    {
      config: { admits },
      bodyLimit: ARCHIVE_LIMIT_BYTES,
      errorHandler(error) {
        throw error.statusCode === 413 ? new HttpError(413, RELEASE_TOO_LARGE) : error;
      },
      schema: {
        summary: `Store a release, sent as ${RELEASE_TYPE}; with live=true, make it live`,
        hide: true,
        params,
        querystring: z.object({
          live: z.stringbool().default(false),
          mode: uploadMode.optional(),
          waive: waiverList.optional(),
          share: z.coerce.number().pipe(trialShare).optional(),
        }),
        response: { 200: releaseOutcome },
      },
    },
    (request) => {
      const { body: archive, query } = request;
      if (!Buffer.isBuffer(archive)) throw new HttpError(415, `Send the archive as ${RELEASE_TYPE}.`);
      return addRelease(context, {
        ...request.params,
        by: callerOf(request),
        token: tokens.get(request),
        archive,
        mode: query.mode ?? (query.live ? 'live' : 'preview'),
        waive: query.waive,
        share: query.share,
      });
    },
  );

  app.put(
    '/api/releases/:section/live',
    {
      config: { admits },
      schema: {
        summary: 'Make a stored release live',
        hide: true,
        params,
        body: liveRequest,
        response: { 200: releaseOutcome },
      },
    },
    (request) =>
      switchRelease(context, {
        ...request.params,
        ...request.body,
        by: callerOf(request),
        token: tokens.get(request),
      }),
  );

  app.put(
    '/api/releases/:section/:version/browser-check',
    {
      config: { admits },
      schema: {
        summary: "Note what threw and what was fetched when a release's pages were opened in a browser",
        hide: true,
        params: params.extend({ version: releaseVersion }),
        body: browserCheck,
        response: { 200: releaseReview },
      },
    },
    async (request) => {
      const name = request.params;
      await recordBrowserCheck(context, name, request.body, tokens.get(request));
      return reviewRelease(context, { ...name, kinds: await kindsOf(db, name) });
    },
  );

  app.get(
    '/api/releases/:section/:version/archive',
    {
      config: { admits: async (request) => isFromShell(context.config, request) || admits(request) },
      schema: {
        hide: true,
        summary: "Download a release's archive, with its server code",
        params: params.extend({ version: releaseVersion }),
      },
    },
    async (request, reply) => {
      const archive = await context.storage.get(archiveKey(request.params));
      if (!archive) throw new HttpError(404, 'There is no such release.');
      return reply.type('application/gzip').send(archive);
    },
  );
};
