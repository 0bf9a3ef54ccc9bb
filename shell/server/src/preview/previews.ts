import type { ReleaseName } from '@parkota/api-contract';
import { readAnswer } from '@parkota/api-contract/client';
import type { FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import type { ApiLink } from '../api/api-link';
import { withDeadline } from '../api/deadline';
import { adminEdition, isOnAdminOrigin, publicEdition } from '../origins/origins';
import { createAnswer, type Answer } from '../pages/answer';
import type { LocalRelease, ReleaseStore } from '../releases/release-store';
import { SectionWorker, type RenderFiles } from '../render/section-worker';
import { editionWith, servingWorkers, type Edition } from '../site/edition';
import type { LiveSite } from '../site/live-site';
import { chooseSide, hasUnknownSide, markSide } from '../trials/sides';
import { DRAFT_NOTICE, previewBar, releaseNotice, withAddition } from './bar';
import { previewKeyOf } from './cookie';
import { allowingFrames, editionWithDraft } from './drafts';
import { FRAME_SCRIPT } from './frame-client';
import { readReleaseState } from './release-state';

const MOST_WORKERS = 3;
const IDLE_MS = 10 * 60_000;
const RECHECK_MS = 2000;

type MakeAnswer = (edition: Edition) => Answer | Promise<Answer>;

interface Options {
  api: ApiLink;
  releases: ReleaseStore;
  renderFiles: RenderFiles;
  site: LiveSite;
}

/** For one browser alone: no cache may keep it, and no search engine list it. */
function markAsPreview(answer: Answer, addition: string): Answer {
  const headers = {
    ...answer.headers,
    'cache-control': 'private, no-store, no-transform',
    'x-robots-tag': 'noindex',
  };
  if (!String(answer.headers['content-type']).startsWith('text/html')) return { ...answer, headers };
  const page = createAnswer(answer.status, {}, withAddition(answer.bodies.identity.toString(), addition));
  return { ...page, headers: { ...headers, etag: page.headers.etag } };
}

/** A preview is a key in a cookie, which the API turns into a release. So any shell can serve any preview. */
export class Previews {
  readonly #workers = new LRUCache<string, SectionWorker>({
    max: MOST_WORKERS,
    ttl: IDLE_MS,
    ttlAutopurge: true,
    updateAgeOnGet: true,
    dispose: (worker) => void worker.retire(),
  });

  readonly #recheck = setInterval(() => void this.#stopEnded(), RECHECK_MS);

  constructor(private readonly options: Options) {}

  /** Undefined when the key is not known, or its preview has ended. */
  async find(key: string): Promise<LocalRelease | undefined> {
    const { api, releases } = this.options;
    const response = await withDeadline(
      api.call(`/api/previews/${encodeURIComponent(key)}`),
      3000,
      'The API',
    );
    if (response.status === 404 || response.status === 400) return undefined;
    const { section, version } = await readAnswer<ReleaseName>(response);
    return releases.get(section, version);
  }

  /** Makes an answer from the edition that this browser is to see: the live one, unless it is in a preview or a trial. */
  async answer(request: FastifyRequest, makeFrom: MakeAnswer, address = request.url): Promise<Answer> {
    const now = await this.options.site.current();
    // Nothing that is not live runs where the login is kept.
    if (isOnAdminOrigin(now, request.raw)) return makeFrom(adminEdition(now));
    const make: MakeAnswer = (edition) => makeFrom(publicEdition(edition));
    const key = previewKeyOf(request.headers.cookie);
    // With the API down, the live site without the bar is better than no page.
    const release = key ? await this.find(key).catch(() => undefined) : undefined;
    const { site } = this.options;
    const live = await (hasUnknownSide(now, request.raw) ? site.refresh() : site.current());
    const edition = release ? editionWith(live, this.#workerFor(release, live)) : live;
    const drafted = await editionWithDraft(this.options.api, edition, request.url).catch(() => undefined);
    if (!drafted) {
      if (release) return markAsPreview(await make(edition), previewBar(releaseNotice(release)));
      const choice = chooseSide(live, request.raw, address);
      return markSide(await make(choice.edition), choice);
    }
    const isInEditor = request.headers['sec-fetch-dest'] === 'iframe';
    const answer = markAsPreview(
      await make(drafted),
      isInEditor ? FRAME_SCRIPT : previewBar(DRAFT_NOTICE) + FRAME_SCRIPT,
    );
    return { ...answer, headers: allowingFrames(answer.headers, live.snapshot.site.adminUrl) };
  }

  close(): void {
    clearInterval(this.#recheck);
    this.#workers.clear();
  }

  /** A worker's timers would go on running after the last request that it was given. */
  async #stopEnded(): Promise<void> {
    for (const { release } of Array.from(this.#workers.values())) {
      const state = await readReleaseState(this.options.api, release).catch(() => undefined);
      if (state?.hasPreview === false) this.#workers.delete(release.folder);
    }
  }

  #workerFor(release: LocalRelease, live: Edition): SectionWorker {
    const running = servingWorkers(live).find((kept) => kept.release.folder === release.folder);
    if (running) return running;
    const worker = this.#workers.get(release.folder) ?? new SectionWorker(release, this.options.renderFiles);
    this.#workers.set(release.folder, worker);
    return worker;
  }
}
