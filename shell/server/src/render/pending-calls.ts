/** What became of a call, as the fields of a message. */
export interface Outcome {
  value?: unknown;
  error?: string;
  stack?: string;
}

interface Waiter {
  resolve(value: unknown): void;
  reject(error: Error): void;
}

/** Calls between the shell and a worker that wait for their answers. */
export class PendingCalls {
  #lastId = 0;
  readonly #waiters = new Map<number, Waiter>();

  /** `send` posts the call under the id that it is given. Nothing here checks that the answer is a `Result`. */
  start<Result>(send: (id: number) => void): Promise<Result> {
    const id = ++this.#lastId;
    return new Promise<Result>((resolve, reject) => {
      this.#waiters.set(id, { resolve, reject });
      send(id);
    });
  }

  finish({ id, value, error, stack = '' }: Outcome & { id: number }): void {
    const waiter = this.#waiters.get(id);
    this.#waiters.delete(id);
    if (error === undefined) waiter?.resolve(value);
    else waiter?.reject(Object.assign(new Error(error), { stack }));
  }

  failAll(error: string): void {
    for (const id of this.#waiters.keys()) this.finish({ id, error });
  }
}

export function stackOf(error: unknown): string {
  return (error instanceof Error && error.stack) || '';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export async function outcomeOf(work: () => unknown): Promise<Outcome> {
  try {
    return { value: await work() };
  } catch (error) {
    return { error: messageOf(error), stack: stackOf(error) };
  }
}
