import { LRUCache } from 'lru-cache';
import type { Answer } from './answer';

const MEGABYTE = 1024 * 1024;

function createTier(maxSize: number): LRUCache<string, Answer> {
  // Half as much again, for the compressed forms that are added later.
  return new LRUCache({
    maxSize,
    sizeCalculation: ({ bodies }, key) => Math.ceil(bodies.identity.length * 1.5) + key.length + 1000,
  });
}

/** The answers of one edition, in bounded memory. */
export class PageCache {
  readonly #fixed = createTier(24 * MEGABYTE);
  /** A visitor can invent these without end, so they have a tier of their own and push out only each other. */
  readonly #varying = createTier(12 * MEGABYTE);
  readonly #making = new Map<string, Promise<Answer>>();

  ready(key: string): Answer | undefined {
    return this.#fixed.get(key) ?? this.#varying.get(key);
  }

  /** A burst of requests for one key makes it once. `varies` is for a key with a parameter or a query in it. */
  get(key: string, varies: boolean, make: () => Promise<Answer>): Answer | Promise<Answer> {
    const answers = varies ? this.#varying : this.#fixed;
    const known = answers.get(key) ?? this.#making.get(key);
    if (known) return known;

    const making = make()
      .then((answer) => {
        if (answer.isCacheable) answers.set(key, answer);
        return answer;
      })
      .finally(() => this.#making.delete(key));
    this.#making.set(key, making);
    return making;
  }
}
