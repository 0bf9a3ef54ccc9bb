import { Worker } from 'node:worker_threads';
import { answerTo } from './messages';
import type { FromWorker, JobInput, JobKind, JobResult, JobSource, WorkerSetup } from './messages';
import { messageOf, outcomeOf, PendingCalls } from './pending-calls';

const START_TIMEOUT_MS = 15_000;
const JOB_TIMEOUT_MS = 5000;
const HEAP_LIMITS = { maxOldGenerationSizeMb: 160, maxYoungGenerationSizeMb: 8 };

/** One life of a worker thread: it ends when it crashes, runs out of memory, hangs or is stopped. */
export class RenderThread {
  /** Settles when the release has loaded, or has failed to. */
  readonly ready: Promise<void>;
  /** Why it ended, once it has. */
  fault: string | undefined;

  readonly #worker: Worker;
  readonly #jobs = new PendingCalls();
  readonly #sources = new Map<number, JobSource>();

  constructor(workerFile: string, setup: WorkerSetup) {
    // No environment and no arguments: a section's code has no business with the operator's secrets.
    this.#worker = new Worker(workerFile, {
      workerData: setup,
      env: {},
      execArgv: [],
      resourceLimits: HEAP_LIMITS,
    });
    this.#worker.on('error', (error) => void this.stop(messageOf(error)));
    this.#worker.on('exit', () => void this.stop('Its worker exited.'));
    this.ready = this.#watch(START_TIMEOUT_MS, 'It did not load', (id) => {
      this.#worker.on('message', (message: FromWorker) => {
        if (message.type === 'ready') this.#jobs.settle({ id });
        else if (message.type === 'done') this.#jobs.settle(message);
        else void this.#answer(message);
      });
    });
  }

  async run<Kind extends JobKind>(
    kind: Kind,
    input: JobInput<Kind>,
    source: JobSource,
  ): Promise<JobResult<Kind>> {
    await this.ready;
    if (this.fault) throw new Error(this.fault);
    let jobId = 0;
    return this.#watch<JobResult<Kind>>(JOB_TIMEOUT_MS, 'It did not answer', (id) => {
      this.#sources.set((jobId = id), source);
      this.#worker.postMessage({ type: 'job', id, kind, input });
    }).finally(() => this.#sources.delete(jobId));
  }

  async stop(reason: string): Promise<void> {
    this.fault ??= reason;
    this.#jobs.failAll(this.fault);
    await this.#worker.terminate();
  }

  /** The watchdog. Only ending the thread can end a loop in it. */
  #watch<Result>(limit: number, failure: string, send: (id: number) => void): Promise<Result> {
    const timer = setTimeout(() => void this.stop(`${failure} within ${limit / 1000} seconds.`), limit);
    return this.#jobs.start<Result>(send).finally(() => clearTimeout(timer));
  }

  async #answer({ id, jobId, question }: Extract<FromWorker, { type: 'ask' }>): Promise<void> {
    const source = this.#sources.get(jobId);
    const outcome = await outcomeOf(() => source && answerTo(question, source));
    this.#worker.postMessage({ type: 'answer', id, ...outcome });
  }
}
