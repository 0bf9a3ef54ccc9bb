import { ApiError } from '@parkota/api-contract/client';
import type { Data } from '@parkota/contract/documents';
import { asApiError } from '../api/call';
import { isLost } from '../form/attachments';
import { isWithin, valueAt, withValue, type FormField } from '../form/schema';
import { WorkStore, type KeptWork, type Work } from './kept-work';
import { isSame, merge, type Conflict } from './merge';

/** All that the editor needs to know of a document, a post, a list's item or the settings. */
export interface Subject<Stored> {
  /** Tells it from all else that can be edited, such as `posts/12`. */
  name: string;
  schema: FormField;
  dataOf: (stored: Stored) => Data;
  /** Reads it again, once someone else has saved it. */
  read: (stored: Stored) => Promise<Stored>;
}

/** Stores `data` over `stored`, and must be refused with a 409 if that is no longer the newest. */
export type Write<Stored> = (data: Data, stored: Stored) => Promise<Stored>;

export interface EditState<Stored> extends Work {
  stored: Stored;
  isChanged: boolean;
  /** False when the browser has no room for the changes. */
  isKept: boolean;
  /** Set while the form holds work that was brought back, to the names of the files that it has lost. */
  recovered?: string[];
  others: KeptWork[];
}

const MOST_TRIES = 5;
const CHOOSE = 'Someone else has changed the same fields. Choose what to keep, then save again.';

/** One person's work on one thing: it keeps what they type, and merges what others save meanwhile. */
export class Editing<Stored> {
  state: EditState<Stored>;
  readonly #workStore: WorkStore;
  readonly #listeners = new Set<() => void>();
  #queue: Promise<unknown> = Promise.resolve();
  /** A save that got no answer, and may or may not have been stored. */
  #unanswered: { write: Write<Stored>; data: Data } | undefined;

  constructor(
    readonly subject: Subject<Stored>,
    stored: Stored,
  ) {
    const data = subject.dataOf(stored);
    this.#workStore = new WorkStore(subject.name);
    this.state = { stored, base: data, data, conflicts: [], isChanged: false, isKept: true, others: [] };
  }

  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  #set(change: Partial<EditState<Stored>>): void {
    const { base, data, conflicts, recovered } = { ...this.state, ...change };
    const isChanged = !isSame(data, base);
    if (!isChanged) this.#workStore.clear();
    const isKept = !isChanged || this.#workStore.keep({ base, data, conflicts });
    this.state = {
      ...this.state,
      ...change,
      isChanged,
      isKept,
      recovered: isChanged || recovered?.length ? recovered : undefined,
    };
    for (const listener of this.#listeners) listener();
  }

  /** Lays work that began from `work.base` over what is stored now. */
  #rebase(work: Work, stored: Stored): void {
    const base = this.subject.dataOf(stored);
    const { data, conflicts } = merge(this.subject.schema, {
      base: work.base,
      mine: work.data,
      theirs: base,
    });
    const isOpen = ({ path }: Conflict): boolean => !conflicts.some((newer) => isWithin(path, newer.path));
    this.#set({ stored, base, data, conflicts: [...work.conflicts.filter(isOpen), ...conflicts] });
  }

  /** Takes up the work that this tab, or a closed one, has left. */
  open(): void {
    const work = this.#workStore.resume();
    if (work && !this.state.isChanged) this.bringBack(work);
    else this.#set({ others: this.#workStore.others() });
  }

  leave(): void {
    const { base, data, conflicts, isChanged } = this.state;
    if (isChanged) this.#workStore.keep({ base, data, conflicts }, true);
  }

  change(path: string, value: unknown): void {
    this.#set({ data: withValue(this.state.data, path, value) });
  }

  choose(conflict: Conflict, side: 'mine' | 'theirs'): void {
    const { data, conflicts } = this.state;
    const value = side === 'mine' ? valueAt(data, conflict.path) : conflict.theirs;
    this.#set({
      data: withValue(data, conflict.path, value),
      conflicts: conflicts.filter((one) => one !== conflict),
    });
  }

  /** Shows other words, such as an earlier version's. What the form held is set aside. */
  replace(data: Data): void {
    if (this.state.isChanged) this.#workStore.setAside();
    this.#set({ data, conflicts: [], recovered: undefined, others: this.#workStore.others() });
  }

  setAside(): void {
    this.replace(this.state.base);
  }

  discard(): void {
    this.#set({ data: this.state.base, conflicts: [], recovered: undefined });
  }

  bringBack(work: KeptWork): void {
    if (this.state.isChanged) this.#workStore.setAside();
    const lost = Object.entries(work.data).flatMap(([name, value]) =>
      isLost(value) ? { name, file: value.name } : [],
    );
    const data = { ...work.data, ...Object.fromEntries(lost.map(({ name }) => [name, work.base[name]])) };
    this.#rebase({ ...work, data }, this.state.stored);
    if (this.state.isKept) this.#workStore.discard(work);
    this.#set({ recovered: lost.map(({ file }) => file), others: this.#workStore.others() });
  }

  discardOther(work: KeptWork): void {
    this.#workStore.discard(work);
    this.#set({ others: this.#workStore.others() });
  }

  /** Merges what was read while the editor was open, if `isNewer` still holds once the saves under way have ended. */
  follow(stored: Stored, isNewer: (held: Stored) => boolean): void {
    void this.#inTurn(() => isNewer(this.state.stored) && this.#rebase(this.state, stored));
  }

  /** Rejects with an ApiError, and then the form is as it was, but for what it has merged. */
  save(write: Write<Stored>, { onlyChanges = false } = {}): Promise<Stored> {
    return this.#inTurn(async () => {
      await this.#resendUnanswered();
      for (let tries = 1; ; tries++) {
        const { stored, data, conflicts } = this.state;
        if (conflicts.length > 0) throw new ApiError(409, CHOOSE);
        if (onlyChanges && !this.state.isChanged) return stored;
        try {
          return await this.#send(write, data);
        } catch (error) {
          if (asApiError(error).status !== 409 || tries === MOST_TRIES) throw error;
          const newer = await this.subject.read(stored);
          if (isSame(newer, stored)) throw error;
          this.#rebase(this.state, newer);
        }
      }
    });
  }

  #inTurn<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return result;
  }

  async #send(write: Write<Stored>, data: Data): Promise<Stored> {
    this.#unanswered = undefined;
    const saved = await write(data, this.state.stored).catch((error: unknown) => {
      const { status } = asApiError(error);
      if (status === 0 || status >= 500) this.#unanswered = { write, data };
      throw error;
    });
    // What was typed while it was on its way stays.
    const base = this.subject.dataOf(saved);
    const typed = merge(this.subject.schema, { base: data, mine: this.state.data, theirs: base }).data;
    this.#set({ stored: saved, base, data: typed, recovered: undefined });
    return saved;
  }

  /** Repeats it as it was, which stores nothing twice. Otherwise words changed since would make a second post. */
  async #resendUnanswered(): Promise<void> {
    const earlier = this.#unanswered;
    if (!earlier || isSame(earlier.data, this.state.data)) return;
    await this.#send(earlier.write, earlier.data).catch((error: unknown) => {
      if (this.#unanswered) throw error;
    });
  }
}
