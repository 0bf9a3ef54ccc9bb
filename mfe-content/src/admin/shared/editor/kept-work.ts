// Unsaved work is kept twice at each keystroke. sessionStorage is this tab's own, through a reload or a new login.
// localStorage has a copy for each tab, which outlives it, and which no other tab writes over.
import { renameSent, type Data } from '@parkota/contract/documents';
import { keptKey } from '../../../session/kept';
import { valueAt, type FormField } from '../form/schema';
import type { Conflict } from './merge';

export interface Work {
  /** What was stored when it was typed, so that a save days later still cannot pass over someone else's. */
  base: Data;
  data: Data;
  conflicts: Conflict[];
  /** A save that has got no answer, and may or may not have been stored. */
  unanswered?: { key: string; data: Data };
}

export interface KeptWork extends Work {
  /** Of its copy in localStorage. */
  key: string;
  keptAt: string;
  /** Its tab was closed on it. */
  isLeft?: boolean;
}

/** A release may have renamed its fields since it was typed. */
export function inPresentNames(schema: FormField, work: KeptWork): KeptWork {
  const { unanswered } = work;
  const data = renameSent(schema, work.data);
  const stands = ({ path }: Conflict): boolean =>
    valueAt(data, path) !== undefined || valueAt(work.data, path) === undefined;
  return {
    ...work,
    base: renameSent(schema, work.base),
    data,
    conflicts: work.conflicts.filter(stands),
    unanswered: unanswered && { ...unanswered, data: renameSent(schema, unanswered.data) },
  };
}

function read(storage: Storage, key: string): KeptWork | undefined {
  const work: KeptWork | null = JSON.parse(storage.getItem(key) ?? 'null');
  return work ?? undefined;
}

/** The unsaved work on one thing, such as `posts/new`. */
export class WorkStore {
  readonly #name: string;
  #key: string;

  constructor(name: string) {
    this.#name = keptKey(`work:${name}`);
    this.#key = this.#newKey();
  }

  #newKey(): string {
    return `${this.#name}#${crypto.getRandomValues(new Uint32Array(2)).join('')}`;
  }

  /** What other tabs hold, and what was set aside. The newest comes first. */
  others(): KeptWork[] {
    const kept = Object.keys(localStorage)
      .filter((key) => key.startsWith(`${this.#name}#`) && key !== this.#key)
      .flatMap((key) => read(localStorage, key) ?? []);
    kept.sort((a, b) => b.keptAt.localeCompare(a.keptAt));
    return kept;
  }

  /** The work that an editor opens with: this tab's, or else that of a tab that was closed. */
  resume(): KeptWork | undefined {
    return read(sessionStorage, this.#name) ?? this.others().find(({ isLeft }) => isLeft);
  }

  /** False when the browser has no room. */
  keep(work: Work, isLeft = false): boolean {
    const text = JSON.stringify({ ...work, key: this.#key, keptAt: new Date().toISOString(), isLeft });
    try {
      sessionStorage.setItem(this.#name, text);
      localStorage.setItem(this.#key, text);
      return true;
    } catch {
      return false;
    }
  }

  /** Leaves this tab's work among the others, and begins anew. */
  setAside(): void {
    sessionStorage.removeItem(this.#name);
    this.#key = this.#newKey();
  }

  clear(): void {
    sessionStorage.removeItem(this.#name);
    localStorage.removeItem(this.#key);
  }

  discard({ key }: KeptWork): void {
    localStorage.removeItem(key);
  }
}
