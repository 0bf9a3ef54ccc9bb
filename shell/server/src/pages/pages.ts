import type { FormResult } from '@parkota/contract';
import {
  fillPath,
  pathIn,
  pathOf,
  pickQuery,
  searchOf,
  type AppFiles,
  type Fallback,
  type PageTarget,
  type Renderer,
} from '@parkota/contract/shell';
import { shortLinkOf } from '@parkota/contract/release';
import type { FastifyBaseLogger } from 'fastify';
import type { ApiReader } from '../api/api-reader';
import type { Metrics } from '../metrics/metrics';
import type { JobResult, JobSource } from '../render/messages';
import type { SectionWorker } from '../render/section-worker';
import type { Edition, OwnedRoute } from '../site/edition';
import { createAnswer, NOT_STORED, type Answer } from './answer';
import { FILE_HEADERS, pageHeaders } from './headers';
import { inHindi, isLostInHindi } from './hindi-pages';
import { blockScriptsOf, scriptsOf, withLinks } from './next-page';
import { redirectFrom } from './redirects';
import { RenderLines, TOO_MANY } from './render-lines';

/** An address, and the route of a live section that it belongs to. */
export interface Address extends Omit<OwnedRoute, 'document' | 'language'> {
  target: PageTarget;
  search: string;
}

export function resolveAddress(edition: Edition, url: string): Address | undefined {
  const queryStart = url.indexOf('?');
  const search = queryStart < 0 ? '' : url.slice(queryStart);
  const match = edition.match(queryStart < 0 ? url : url.slice(0, queryStart));
  const shortLink = shortLinkOf(url);
  if (!match || (shortLink && edition.redirectOf(shortLink))) return undefined;
  const { worker, route, document, language, isHindi } = match.target;
  const query = route.kind === 'redirect' ? {} : pickQuery(search, route.query);
  return {
    worker,
    route,
    search,
    isHindi,
    target: {
      section: worker.release.name,
      route: route.path,
      params: match.params,
      query,
      document,
      language,
    },
  };
}

async function makeResource(
  { snapshot: { site } }: Edition,
  { worker, target }: Address,
  source: JobSource,
): Promise<Answer> {
  const {
    status = 200,
    type,
    body,
    fileName,
    redirect,
  } = await worker.run('resource', { site, target }, source);
  if (redirect) return createAnswer(302, { location: redirect }, '');
  const download = fileName && {
    'content-disposition': `attachment; filename*=UTF-8''${encodeURIComponent(fileName)}`,
  };
  return createAnswer(status, { ...FILE_HEADERS, 'content-type': type, ...download }, body);
}

const keyOf = (target: PageTarget): string => pathOf(target) + searchOf(target.query);

function noData(): never {
  throw new Error("The shell's own pages have no loaders.");
}

/** A page failed on the server though the API had answered all that it asked. */
export interface PageFailure {
  worker: SectionWorker;
  url: string;
  error: unknown;
  /** What the form that was posted to it held. */
  typed: string[];
}

/** Whether a page may have failed for want of the API: it got no answer, or was still waiting when its time ran out. */
export function isOutage({ isFresh, reading }: PageSource, worker: SectionWorker): boolean {
  return !isFresh || (reading > 0 && worker.hasEnded);
}

/** What loaders read. `isFresh` turns false once one was given a stale copy, or nothing; `reading` counts open reads. */
export type PageSource = JobSource & { isFresh: boolean; reading: number };

interface Options {
  app: AppFiles;
  /** Draws the 404 and 503 pages in this thread, so that they need no section. */
  ownRenderer: Renderer;
  readApi: ApiReader;
  metrics: Metrics;
  log: FastifyBaseLogger;
  onFailure: (failure: PageFailure) => void;
}

/** Turns addresses into answers. */
export class Pages {
  readonly #lines = new RenderLines();

  constructor(private readonly options: Options) {}

  /** From the cache if it can be. Never rejects: a section that fails gives the 503 page. */
  answer(edition: Edition, url: string): Answer | Promise<Answer> {
    const address = resolveAddress(edition, url);
    if (!address)
      return redirectFrom(edition, url) ?? this.fallback(edition, 'not-found', isLostInHindi(edition, url));
    const { route, target, search } = address;
    if (route.kind === 'redirect') {
      const location = fillPath(route.redirect, target.params);
      return createAnswer(301, { location: location.includes('?') ? location : location + search }, '');
    }
    const key = keyOf(target);
    const answer = edition.cache.get(key, key !== pathIn(target.language, route.path), () =>
      this.#make(edition, address),
    );
    this.options.metrics.cache.inc({
      section: target.section,
      result: answer instanceof Promise ? 'miss' : 'hit',
    });
    // A cached page is never a missing one.
    return answer instanceof Promise
      ? answer.then((made) => (made.status === 404 && redirectFrom(edition, url)) || made)
      : answer;
  }

  /** What `answer` would give, if that needs no work. */
  cached(edition: Edition, url: string): Answer | undefined {
    const target = resolveAddress(edition, url)?.target;
    const answer = target && edition.cache.ready(keyOf(target));
    if (answer) this.options.metrics.cache.inc({ section: target.section, result: 'hit' });
    return answer;
  }

  /** The page that a form was posted from, showing what became of it. */
  async answerForm(edition: Edition, url: string, formResult: FormResult): Promise<Answer> {
    const address = resolveAddress(edition, url);
    const { headers, ...answer } = await (address?.route.kind === 'page'
      ? this.#make(edition, address, formResult)
      : this.#drawFallback(edition, 'not-found', isLostInHindi(edition, url), formResult));
    return { ...answer, status: formResult.status, headers: { ...headers, 'cache-control': NOT_STORED } };
  }

  fallback(edition: Edition, target: Fallback, isHindi = false): Answer | Promise<Answer> {
    return edition.cache.get(isHindi ? `${target} hi` : target, false, async () => ({
      ...(await this.#drawFallback(edition, target, isHindi)),
      isCacheable: true,
    }));
  }

  /** Renders without the cache. Rejects, with the cause, when the section fails. */
  render(
    edition: Edition,
    { worker, route, target, isHindi }: Address,
    source: JobSource,
    formResult?: FormResult,
  ): Promise<JobResult<'page'>> {
    const preload = Object.keys(scriptsOf({ worker, route }));
    return worker.run(
      'page',
      {
        boot: { ...(isHindi ? edition.hindi() : edition).boot, target, formResult },
        app: this.options.app,
        preload,
        blocks: blockScriptsOf(worker.release),
      },
      isHindi ? inHindi(edition, source) : source,
    );
  }

  sourceOf({ snapshot, documents }: Edition): PageSource {
    const source = {
      isFresh: true,
      reading: 0,
      lists: snapshot.lists,
      documents,
      read: async (path: string) => {
        source.reading++;
        const { answer, isStale } = await this.options
          .readApi(path, snapshot.version)
          .catch((error: unknown) => {
            source.isFresh = false;
            throw error;
          })
          .finally(() => source.reading--);
        if (isStale) source.isFresh = false;
        return answer;
      },
    };
    return source;
  }

  logFailure({ target: { section, route } }: Address, error: unknown): void {
    this.options.log.error({ section, route }, `A section failed: ${String(error)}`);
  }

  #make(edition: Edition, address: Address, formResult?: FormResult): Promise<Answer> {
    const made = this.#lines.of(address.target)(() => this.#makeNow(edition, address, formResult));
    return (
      made ??
      (formResult
        ? this.#drawFallback(edition, 'unavailable', address.isHindi, formResult)
        : Promise.resolve(TOO_MANY))
    );
  }

  async #makeNow(edition: Edition, address: Address, formResult?: FormResult): Promise<Answer> {
    const { metrics } = this.options;
    const { section } = address.target;
    const source = this.sourceOf(edition);
    const stopTimer = metrics.renders.startTimer({ section });
    const report = (error: unknown): void => {
      if (isOutage(source, address.worker)) return;
      const typed = Object.values(formResult?.values ?? {}).flat();
      this.options.onFailure({ worker: address.worker, url: keyOf(address.target), error, typed });
    };
    try {
      const answer = await (address.route.kind === 'page'
        ? this.#makePage(edition, address, source, formResult)
        : makeResource(edition, address, source));
      stopTimer();
      if (answer.status >= 500) report(`It answered ${answer.status}.`);
      return { ...answer, isCacheable: answer.isCacheable && source.isFresh };
    } catch (error) {
      metrics.faults.inc({ section });
      this.logFailure(address, error);
      report(error);
      const fallback = formResult
        ? this.#drawFallback(edition, 'unavailable', address.isHindi, formResult)
        : this.fallback(edition, 'unavailable', address.isHindi);
      return { ...(await fallback), isCacheable: false };
    }
  }

  async #makePage(
    edition: Edition,
    address: Address,
    source: JobSource,
    formResult?: FormResult,
  ): Promise<Answer> {
    const { status, html } = await this.render(edition, address, source, formResult);
    const own = { shell: this.options.app.script, scripts: scriptsOf(address) };
    return createAnswer(status, pageHeaders(edition.snapshot.site), withLinks(html, edition, own));
  }

  async #drawFallback(
    edition: Edition,
    target: Fallback,
    isHindi?: boolean,
    formResult?: FormResult,
  ): Promise<Answer> {
    const { app, ownRenderer } = this.options;
    const job = {
      boot: { ...(isHindi ? edition.hindi() : edition).boot, target, formResult },
      app,
      preload: [],
    };
    const { status, html } = await ownRenderer.page(job, { lists: noData, fetchApi: noData });
    return createAnswer(
      status,
      { ...pageHeaders(edition.snapshot.site), ...(status === 503 && { 'retry-after': '5' }) },
      withLinks(html, edition, { shell: app.script, scripts: {} }),
    );
  }
}
