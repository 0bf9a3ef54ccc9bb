import type { SectionHealth } from '@parkota/api-contract';
import { assetPath } from '@parkota/contract/shell';
import { siteRunner } from '../dev/site-runner';
import type { LocalRelease } from '../releases/release-store';
import type { JobInput, JobKind, JobResult, JobSource, Runner } from './messages';
import { messageOf } from './pending-calls';
import { openProcess } from './process-channel';
import { RunningRelease } from './running-release';
import { openThread } from './thread-channel';

/** The built files that a worker runs. */
export interface RenderFiles {
  workerFile: string;
  rendererFile: string;
}

/** A release that fails as it loads is not started again for every request. */
const RESTART_PAUSE_MS = 1000;

function startRunner(release: LocalRelease, { workerFile, rendererFile }: RenderFiles): Runner {
  const { name, folder, isBundled, servedBy } = release;
  if (servedBy) return siteRunner(servedBy);
  const setup = { rendererFile, name, folder, assetPath: assetPath(release, '') };
  return new RunningRelease(isBundled ? openThread : openProcess, workerFile, setup);
}

/** Renders one release, in a worker that is replaced when it has ended. */
export class SectionWorker {
  lastFault: SectionHealth['lastFault'] = null;

  readonly #files: RenderFiles;
  readonly #running = new Set<Promise<unknown>>();
  #runner: Runner;
  #faults = 0;
  #failedToLoadAt = 0;
  #isRetired = false;

  constructor(
    readonly release: LocalRelease,
    files: RenderFiles,
  ) {
    this.#files = files;
    this.#runner = this.#start();
  }

  /** Its worker has hung, crashed or run out of memory. The next job starts another. */
  get hasEnded(): boolean {
    return this.#runner.fault !== undefined;
  }

  /** Rejects, with the cause, when the release cannot be loaded. */
  ready(): Promise<void> {
    return this.#track(this.#liveRunner().ready);
  }

  run<Kind extends JobKind>(kind: Kind, input: JobInput<Kind>, source: JobSource): Promise<JobResult<Kind>> {
    const job = this.#liveRunner().run(kind, input, source);
    job.catch((error: unknown) => {
      this.#faults++;
      this.#noteFault(error);
    });
    return this.#track(job);
  }

  async health(): Promise<SectionHealth> {
    const [{ status }] = await Promise.allSettled([this.ready()]);
    const { name: section, version } = this.release;
    return {
      section,
      version,
      isLoaded: status === 'fulfilled',
      faults: this.#faults,
      lastFault: this.lastFault,
    };
  }

  /** Ends the worker once it has finished what it was given. */
  async retire(): Promise<void> {
    this.#isRetired = true;
    while (this.#running.size > 0) await Promise.allSettled(this.#running);
    await this.#runner.stop('The release is no longer live.');
  }

  /** A request may hold its edition past a deploy. It is served all the same, by a worker that ends after it. */
  #track<Result>(work: Promise<Result>): Promise<Result> {
    const tracked = work.finally(() => this.#running.delete(tracked));
    this.#running.add(tracked);
    if (this.#isRetired) void this.retire();
    return tracked;
  }

  #noteFault(error: unknown): void {
    this.lastFault = { at: new Date().toISOString(), message: messageOf(error) };
  }

  #liveRunner(): Runner {
    if (this.hasEnded && Date.now() - this.#failedToLoadAt > RESTART_PAUSE_MS) this.#runner = this.#start();
    return this.#runner;
  }

  #start(): Runner {
    const runner = startRunner(this.release, this.#files);
    runner.ready.catch((error: unknown) => {
      if (!this.#isRetired) this.#failedToLoadAt = Date.now();
      this.#noteFault(error);
    });
    return runner;
  }
}
