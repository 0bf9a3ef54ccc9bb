import type { FailureReport } from '@parkota/api-contract';
import { readAnswer } from '@parkota/api-contract/client';
import type { ApiLink } from '../api/api-link';

const TELL_AFTER_MS = 500;
/** Of each place. However many arrive, this is all that the database is asked to take. */
const MOST_AT_ONCE = 10;

export async function tellApi<Answer>(api: ApiLink, path: string, body: object): Promise<Answer> {
  const headers = { 'content-type': 'application/json' };
  return readAnswer(
    await api.call(`/_shell/${path}`, { method: 'POST', headers, body: JSON.stringify(body), asShell: true }),
  );
}

/** Counts failures, and hands them to the API, where those of all replicas meet. */
export class FailureLog {
  readonly #waiting = new Map<string, FailureReport>();
  #timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly api: ApiLink,
    private readonly sourceStackOf: (report: FailureReport) => Promise<string>,
  ) {}

  note(report: FailureReport): void {
    const key = JSON.stringify({ ...report, stack: '' });
    const known = this.#waiting.get(key);
    const alike = [...this.#waiting.values()].filter(({ place }) => place === report.place);
    if (known) known.count++;
    else if (alike.length < MOST_AT_ONCE) this.#waiting.set(key, { ...report });
    this.#timer ??= setTimeout(() => void this.#tell(), TELL_AFTER_MS).unref();
  }

  close(): void {
    this.#waiting.clear();
    clearTimeout(this.#timer);
  }

  async #tell(): Promise<void> {
    const reports = [...this.#waiting.values()];
    this.#waiting.clear();
    for (const report of reports) report.stack = await this.sourceStackOf(report);
    // What is lost while the API is down will happen again, if it matters.
    await tellApi(this.api, 'failures', reports).catch(() => {});
    this.#timer =
      this.#waiting.size > 0 ? setTimeout(() => void this.#tell(), TELL_AFTER_MS).unref() : undefined;
  }
}
