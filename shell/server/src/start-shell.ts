import { createReadStream } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { requestId } from '@parkota/api-contract/rules/request-id';
import { readRelease } from '@parkota/contract/release';
import type { AppFiles } from '@parkota/contract/shell';
import {
  fastify,
  LogController,
  type FastifyBaseLogger,
  type FastifyInstance,
  type FastifyReply,
} from 'fastify';
import { answerError } from './answer-error';
import type { ApiLink } from './api/api-link';
import { createApiReader } from './api/api-reader';
import { forwardApiRequests } from './api/forward';
import { openKnownAnswers, type KnownAnswers } from './api/known-answers';
import { assetRoutes } from './assets/routes';
import type { Context, Routes } from './context';
import { deployRoutes } from './deploys/routes';
import type { LiveReload } from './dev/live-reload';
import { withOutlines } from './dev/other-site';
import { discoveryRoutes } from './discovery/routes';
import { Healer } from './healing/healer';
import { rescueRoutes } from './healing/rescue-routes';
import { browserErrorRoutes } from './healing/routes';
import { healthRoutes } from './health-routes';
import { Metrics } from './metrics/metrics';
import { metricRoutes } from './metrics/routes';
import { keepOriginsApart } from './origins/routes';
import { sendAnswer } from './pages/answer';
import { formRoutes } from './pages/form-routes';
import { createFrontServer } from './pages/front-server';
import { Pages } from './pages/pages';
import { countMissingAddresses } from './pages/missing-addresses';
import { pageRoutes } from './pages/routes';
import { Previews } from './preview/previews';
import { previewRoutes } from './preview/routes';
import { outlineRoutes } from './releases/outline-routes';
import { createReleaseStore } from './releases/release-store';
import { loadRenderer } from './render/load-renderer';
import { followSite } from './site/live-site';

const FEATURES: Routes[] = [
  assetRoutes,
  browserErrorRoutes,
  countMissingAddresses,
  deployRoutes,
  discoveryRoutes,
  formRoutes,
  healthRoutes,
  metricRoutes,
  outlineRoutes,
  pageRoutes,
  previewRoutes,
  rescueRoutes,
];

interface StartOptions {
  api: ApiLink;
  appFolder: string;
  /** The built render/worker.ts. */
  workerFile: string;
  /** The archives of the sections that came with this shell. */
  bundledReleases: string[];
  /** Disposable: unpacked releases and the last known content. */
  cacheFolder: string;
  /** The proxies that may state a visitor's address. */
  trustProxy?: string[];
  log: FastifyBaseLogger;
  liveReload?: LiveReload;
  otherSite?: Context['otherSite'];
}

export interface Shell {
  /** Ready, but not yet listening. */
  app: FastifyInstance;
  close(): Promise<void>;
}

async function createContext(
  { api, appFolder, workerFile, bundledReleases, cacheFolder, log, liveReload, otherSite }: StartOptions,
  knownAnswers: KnownAnswers,
): Promise<Context> {
  const built: { files: AppFiles; shared: Record<string, string> } = JSON.parse(
    await readFile(join(appFolder, 'app.json'), 'utf8'),
  );
  const renderFiles = { workerFile, rendererFile: join(appFolder, 'render.cjs') };
  const ownRenderer = await loadRenderer(renderFiles.rendererFile);
  const bundledVersions = await Promise.all(
    bundledReleases.map(async (file) => (await readRelease(createReadStream(file))).version),
  );
  const stored = createReleaseStore(api, cacheFolder, bundledVersions);
  const releases = otherSite ? withOutlines(stored, otherSite, cacheFolder) : stored;
  const site = await followSite({
    api,
    releases,
    renderFiles,
    snapshotFile: join(cacheFolder, 'site.json'),
    log,
  });
  const app = { ...built.files, devScript: liveReload?.script };
  const metrics = new Metrics();
  const pages = new Pages({
    app,
    ownRenderer,
    readApi: createApiReader(api, knownAnswers),
    metrics,
    log,
    onFailure: (failure) => context.healer?.note(failure),
  });
  const previews = new Previews({ api, releases, renderFiles, site });
  const context: Context = {
    api,
    appFolder,
    renderFiles,
    sharedVersions: built.shared,
    metrics,
    previews,
    releases,
    site,
    pages,
    otherSite,
  };
  if (!liveReload) context.healer = new Healer(context, log);
  return context;
}

export async function startShell(options: StartOptions): Promise<Shell> {
  const knownAnswers = await openKnownAnswers(join(options.cacheFolder, 'answers.json'), options.log);
  const context = await createContext(options, knownAnswers);
  const { site, pages } = context;
  const notFound = async (reply: FastifyReply): Promise<void> =>
    sendAnswer(reply, await pages.fallback(await site.current(), 'not-found'));

  const app = fastify({
    serverFactory: (passOn) => createFrontServer(context, passOn),
    loggerInstance: options.log,
    genReqId: requestId,
    trustProxy: options.trustProxy?.length ? options.trustProxy : false,
    logController: new LogController({ disableRequestLogging: true }),
    // Such as an address that cannot be decoded.
    frameworkErrors: (_error, _request, reply) => void notFound(reply),
  });
  app.setErrorHandler(answerError);
  app.setNotFoundHandler((_, reply) => notFound(reply));
  forwardApiRequests(app, context);
  keepOriginsApart(app, context);
  for (const routes of FEATURES) await app.register(routes, context);
  if (options.liveReload) await app.register(options.liveReload.routes, context);
  await app.ready();

  return {
    app,
    async close() {
      await app.close();
      await context.healer?.close();
      context.previews.close();
      await site.close();
      await knownAnswers.close();
    },
  };
}
