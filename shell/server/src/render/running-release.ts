import type { Channel, OpenChannel } from './channel';
import { answerTo } from './messages';
import type { JobInput, JobKind, JobResult, JobSource, Runner, WorkerSetup } from './messages';
import { messageOf, outcomeOf, PendingCalls } from './pending-calls';
import { fromWorker, readQuestion, readResult, type FromWorker } from './worker-messages';

const START_TIMEOUT_MS = 15_000;
const JOB_TIMEOUT_MS = 5000;
const TICK_MS = 250;
const MOST_QUESTIONS = 10_000;

/** One life of a worker: it ends when it crashes, runs out of memory, hangs or is stopped. */
export class RunningRelease implements Runner {
  readonly ready: Promise<void>;
  fault: string | undefined;

  #channel: Channel | undefined;
  readonly #jobs = new PendingCalls();
  readonly #running = new Map<number, { source: JobSource; questions: number }>();
  /** One for each call that waits for its answer, the oldest first. */
  readonly #clocks: { elapsed: number }[] = [];

  constructor(open: OpenChannel, workerFile: string, setup: WorkerSetup) {
    this.ready = this.#watch(START_TIMEOUT_MS, 'It did not load', (id) => {
      this.#channel = open(workerFile, setup, {
        onMessage: (message) => this.#receive(message, id),
        onEnd: (reason) => void this.stop(reason),
      });
    });
    this.ready.catch((error: unknown) => this.stop(messageOf(error)));
  }

  async run<Kind extends JobKind>(
    kind: Kind,
    input: JobInput<Kind>,
    source: JobSource,
  ): Promise<JobResult<Kind>> {
    await this.ready;
    if (this.fault) throw new Error(this.fault);
    let jobId = 0;
    const result = await this.#watch(JOB_TIMEOUT_MS, 'It did not answer', (id) => {
      this.#running.set((jobId = id), { source, questions: 0 });
      this.#channel?.send({ type: 'job', id, kind, input });
    }).finally(() => this.#running.delete(jobId));
    return readResult(kind, result);
  }

  async stop(reason: string): Promise<void> {
    this.fault ??= reason;
    this.#jobs.failAll(this.fault);
    await this.#channel?.close();
  }

  /**
   * The watchdog. Only ending the worker can end a loop in it. Waiting is no fault of the release: a call's time begins
   * again whenever one that was ahead of it ends, and is counted in ticks, so that a stall of the shell costs only one.
   */
  #watch<Result>(limit: number, failure: string, send: (id: number) => void): Promise<Result> {
    const clock = { elapsed: 0 };
    this.#clocks.push(clock);
    const timer = setInterval(() => {
      clock.elapsed += TICK_MS;
      if (clock.elapsed >= limit) void this.stop(`${failure} within ${limit / 1000} seconds.`);
    }, TICK_MS);
    return this.#jobs.start<Result>(send).finally(() => {
      clearInterval(timer);
      const place = this.#clocks.indexOf(clock);
      this.#clocks.splice(place, 1);
      for (const behind of this.#clocks.slice(place)) behind.elapsed = 0;
    });
  }

  #receive(received: unknown, startId: number): void {
    const { data: message } = fromWorker.safeParse(received);
    if (!message) void this.stop('It sent the shell a message that cannot be read.');
    else if (message.type === 'ready') this.#jobs.finish({ ...message, id: startId });
    else if (message.type === 'done') this.#jobs.finish(message);
    else void this.#answer(message);
  }

  async #answer({ id, jobId, question }: Extract<FromWorker, { type: 'ask' }>): Promise<void> {
    const job = this.#running.get(jobId);
    if (job && ++job.questions > MOST_QUESTIONS)
      return this.stop(`It asked for data more than ${MOST_QUESTIONS} times for one page.`);
    // Without the stack, which names the shell's files.
    const { value, error } = await outcomeOf(() => job && answerTo(readQuestion(question), job.source));
    if (!this.fault) this.#channel?.send({ type: 'answer', id, value, error });
  }
}
