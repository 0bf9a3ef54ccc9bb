import { join } from 'node:path';
import type { SectionHealth } from '@parkota/api-contract';
import { assetPath, NODE_ENTRY } from '@parkota/contract/shell';
import type { LocalRelease } from '../releases/release-store';
import type { JobInput, JobKind, JobResult, JobSource } from './messages';
import { messageOf } from './pending-calls';
import { RenderThread } from './render-thread';

/** The built files that a worker runs. */
export interface RenderFiles {
  workerFile: string;
  rendererFile: string;
}

/** A release that fails as it loads is not started again for every request. */
const RESTART_PAUSE_MS = 1000;

/** Renders one release, in a thread that is replaced when it has ended. */
export class SectionWorker {
  lastFault: SectionHealth['lastFault'] = null;

  readonly #files: RenderFiles;
  readonly #running = new Set<Promise<unknown>>();
  #thread: RenderThread;
  #faults = 0;
  #failedToLoadAt = 0;
  #isRetired = false;

  constructor(
    readonly release: LocalRelease,
    files: RenderFiles,
  ) {
    this.#files = files;
    this.#thread = this.#start();
  }

  /** Its thread has hung, crashed or run out of memory. The next job starts another. */
  get hasEnded(): boolean {
    return this.#thread.fault !== undefined;
  }

  /** Rejects, with the cause, when the release cannot be loaded. */
  ready(): Promise<void> {
    return this.#track(this.#liveThread().ready);
  }

  run<Kind extends JobKind>(kind: Kind, input: JobInput<Kind>, source: JobSource): Promise<JobResult<Kind>> {
    const job = this.#liveThread().run(kind, input, source);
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

  /** Ends the thread once it has finished what it was given. */
  async retire(): Promise<void> {
    this.#isRetired = true;
    while (this.#running.size > 0) await Promise.allSettled(this.#running);
    await this.#thread.stop('The release is no longer live.');
  }

  /** A request may hold its edition past a deploy. It is served all the same, by a thread that ends after it. */
  #track<Result>(work: Promise<Result>): Promise<Result> {
    const tracked = work.finally(() => this.#running.delete(tracked));
    this.#running.add(tracked);
    if (this.#isRetired) void this.retire();
    return tracked;
  }

  #noteFault(error: unknown): void {
    this.lastFault = { at: new Date().toISOString(), message: messageOf(error) };
  }

  #liveThread(): RenderThread {
    if (this.hasEnded && Date.now() - this.#failedToLoadAt > RESTART_PAUSE_MS) this.#thread = this.#start();
    return this.#thread;
  }

  #start(): RenderThread {
    const { workerFile, rendererFile } = this.#files;
    const release = { name: this.release.name, entryFile: join(this.release.folder, 'node', NODE_ENTRY) };
    const thread = new RenderThread(workerFile, {
      rendererFile,
      release,
      assetPath: assetPath(this.release, ''),
    });
    thread.ready.catch((error: unknown) => {
      if (!this.#isRetired) this.#failedToLoadAt = Date.now();
      this.#noteFault(error);
    });
    return thread;
  }
}
