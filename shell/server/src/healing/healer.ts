import type { FailureReport } from '@parkota/api-contract';
import type { FastifyBaseLogger } from 'fastify';
import { LRUCache } from 'lru-cache';
import type { Context } from '../context';
import { checkRelease } from '../deploys/check-release';
import { visit } from '../deploys/render-faults';
import { isOutage, type PageFailure } from '../pages/pages';
import { messageOf, stackOf } from '../render/pending-calls';
import { SectionWorker } from '../render/section-worker';
import { editionWith, type Edition } from '../site/edition';
import { describeFailure } from './describe-failure';
import { FailureLog, tellApi } from './failure-log';
import { createStackMapper } from './source-stacks';

const MOST_WAITING = 20;
/** An address that was tried and rolled nothing back is left alone for this long. */
const PAUSE_MS = 20_000;

type Parts = Omit<Context, 'healer'>;
/** `unknown` when the API did not give the page all that it asked for: an outage is no release's fault. */
type Verdict = 'works' | 'fails' | 'missing' | 'unknown';

/** Records what fails on the server, and has a new release rolled back if it fails where its predecessor works. */
export class Healer {
  readonly failures: FailureLog;
  readonly #tried = new LRUCache<string, true>({ max: 1000, ttl: PAUSE_MS });
  #queue = Promise.resolve();
  #waiting = 0;
  #isClosed = false;

  constructor(
    private readonly parts: Parts,
    private readonly log: FastifyBaseLogger,
  ) {
    this.failures = new FailureLog(parts.api, createStackMapper(parts.releases));
  }

  note({ worker, url, error, typed }: PageFailure): void {
    const { name: section, version } = worker.release;
    const seen = describeFailure({ url, message: messageOf(error), stack: stackOf(error), typed });
    const report: FailureReport = { section, version, place: 'server', count: 1, ...seen };
    this.failures.note(report);

    const key = `${version} ${url}`;
    if (this.#tried.has(key) || this.#waiting >= MOST_WAITING) return;
    this.#tried.set(key, true);
    this.#waiting++;
    const { hasEnded } = worker;
    this.#queue = this.#queue
      .then(() => this.#respond(worker, url, report, hasEnded))
      .catch((cause: unknown) => this.log.warn(`Could not look into a failure: ${messageOf(cause)}`))
      .finally(() => this.#waiting--);
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    this.failures.close();
    await this.#queue;
  }

  async #respond(
    worker: SectionWorker,
    url: string,
    report: FailureReport,
    hadEnded: boolean,
  ): Promise<void> {
    const { api, site, releases } = this.parts;
    if (this.#isClosed) return;
    const edition = await site.refresh();
    if (edition.trial?.worker === worker) return this.#respondInTrial(edition, worker, url, report, hadEnded);
    if (!edition.workers.includes(worker)) return;
    const { to } = await tellApi<{ to?: string }>(api, 'way-back', report);
    const earlier = to && (await releases.get(report.section, to));
    if (!earlier) return tellApi(api, 'alert', report);

    const before = await this.#tryApart(edition, earlier, url);
    if (before === 'unknown') return;
    // A page that the earlier release lacks is no reason to go back: anyone can invent an address.
    if (before !== 'works') return tellApi(api, 'alert', report);
    // A worker that ends takes sound pages with it, so such a page is tried alone.
    const now = await (hadEnded
      ? this.#tryApart(edition, worker.release, url)
      : this.#try(edition, worker, url));
    if (now !== 'fails') return;

    try {
      await checkRelease(this.parts, earlier, 'rollback');
      await tellApi(api, 'heal', { ...report, to });
    } catch (error) {
      await tellApi(api, 'alert', report);
      throw error;
    }
    this.log.warn(`Rolled "${report.section}" back to ${to}, because ${report.address} failed.`);
    // The same release may be deployed again.
    this.#tried.clear();
    await site.refresh();
  }

  /** To end a trial costs little, so a page that the live release lacks is reason enough. One that fails there too is not. */
  async #respondInTrial(
    edition: Edition,
    worker: SectionWorker,
    url: string,
    report: FailureReport,
    hadEnded: boolean,
  ): Promise<void> {
    const { api, site } = this.parts;
    const live = edition.workers.find(({ release }) => release.name === report.section)?.release;
    if (!live) return;
    const before = await this.#tryApart(edition, live, url);
    if (before === 'unknown') return;
    if (before === 'fails') return tellApi(api, 'alert', report);
    const now = await (hadEnded
      ? this.#tryApart(edition, worker.release, url)
      : this.#try(editionWith(edition, worker), worker, url));
    if (now !== 'fails') return;
    await tellApi(api, 'heal', { ...report, to: live.version });
    this.log.warn(`Ended the trial of "${report.section}", because ${report.address} failed.`);
    this.#tried.clear();
    await site.refresh();
  }

  async #tryApart(edition: Edition, release: SectionWorker['release'], url: string): Promise<Verdict> {
    const worker = new SectionWorker(release, this.parts.renderFiles);
    return this.#try(editionWith(edition, worker), worker, url).finally(() => worker.retire());
  }

  async #try(edition: Edition, worker: SectionWorker, url: string): Promise<Verdict> {
    const { pages } = this.parts;
    const source = pages.sourceOf(edition);
    const verdict = await visit({ pages, edition, worker, source }, url).then(
      (status): Verdict => (status < 400 ? 'works' : 'missing'),
      (): Verdict => 'fails',
    );
    return isOutage(source, worker) ? 'unknown' : verdict;
  }
}
