import { ApiError, readAnswer } from '@parkota/api-contract/client';
import { isSame, withRowKeys, type Data } from '@parkota/contract/documents';
import { asApiError } from '../api/call';
import { send } from '../api/send';
import { isLost, withoutLost } from '../form/attachments';
import { fieldsOf, isWithin, withValue, type FormField } from '../form/schema';
import { inPresentNames, WorkStore, type KeptWork, type Work } from './kept-work';
import { merge, type Conflict } from './merge';

/** All that the editor needs to know of a document, a post, a list's item or the settings. */
export interface Subject<Stored> {
  /** Tells it from all else that can be edited, such as `posts/12`. */
  name: string;
  /** Nothing is stored yet, so its first save makes it. */
  isNew?: boolean;
  schema: FormField;
  dataOf: (stored: Stored) => Data;
  /** Reads it again, once someone else has saved it. */
  read: (stored: Stored) => Promise<Stored>;
  /** Takes it out of the bin, where someone else has put it. */
  restore?: (stored: Stored) => Promise<unknown>;
  /** Whether what someone else has saved meanwhile may be unfinished, so that it is not published unread. */
  isUnfinished?: (stored: Stored) => boolean;
}

/** Stores `data` over `stored`, and must be refused with a 409 if that is no longer the newest. `key` is its Idempotency-Key. */
export type Write<Stored> = (data: Data, stored: Stored, key: string) => Promise<Stored>;

export interface EditState<Stored> extends Work {
  stored: Stored;
  isChanged: boolean;
  /** False when the browser has no room for the changes. */
  isKept: boolean;
  /** Set while the form holds work that was brought back, to the names of the files that it has lost. */
  recovered?: string[];
  others: KeptWork[];
  /** It was new, and a save that got no answer has made it after all. */
  wasMade?: boolean;
  /** The labels of the fields that hold someone else's unfinished words, merged since the form was opened. */
  unread?: string[];
  /** What was typed, and not yet saved, in fields that are gone since. */
  stranded?: Data;
}

interface SaveOptions {
  onlyChanges?: boolean;
  /** It is refused once while there are `unread` fields. */
  publishes?: boolean;
}

export const describeUnread = (labels: string[]): string =>
  `Someone else has changed this draft too (${labels.join(', ')}), and their words are in the form now.`;

const MOST_TRIES = 5;
const CHOOSE = 'Someone else has changed the same fields. Choose what to keep, then save again.';

/** One person's work on one thing: it keeps what they type, and merges what others save meanwhile. */
export class Editing<Stored> {
  state: EditState<Stored>;
  readonly #workStore: WorkStore;
  readonly #listeners = new Set<() => void>();
  #queue: Promise<unknown> = Promise.resolve();
  readonly #opened: Stored;
  /** The work as it stood when `wasMade` was found out. From this, a reload finds it out again. */
  #beforeMade: Work | undefined;

  constructor(
    readonly subject: Subject<Stored>,
    stored: Stored,
  ) {
    const data = this.#dataOf(stored);
    this.#opened = stored;
    this.#workStore = new WorkStore(subject.name);
    this.state = { stored, base: data, data, conflicts: [], isChanged: false, isKept: true, others: [] };
  }

  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  #dataOf(stored: Stored, earlier?: Data): Data {
    return withRowKeys(this.subject.schema, this.subject.dataOf(stored), earlier);
  }

  #workIn({ base, data, conflicts, unanswered }: Work): Work {
    return { base, conflicts, unanswered, ...this.#beforeMade, data };
  }

  #set(change: Partial<EditState<Stored>>): void {
    const next = { ...this.state, ...change };
    const { base, data, recovered } = next;
    const isChanged = !isSame(data, base);
    if (!isChanged) this.#workStore.clear();
    const isKept = !isChanged || this.#workStore.keep(this.#workIn(next));
    this.state = {
      ...next,
      isChanged,
      isKept,
      recovered: isChanged || recovered?.length ? recovered : undefined,
    };
    for (const listener of this.#listeners) listener();
  }

  /** Lays work that began from `work.base` over what is stored now. */
  #rebase(work: Work, stored: Stored): void {
    const base = this.#dataOf(stored, withRowKeys(this.subject.schema, work.base));
    const { data, conflicts } = merge(this.subject.schema, {
      base: work.base,
      mine: work.data,
      theirs: base,
    });
    const isGone = (name: string): boolean => name in work.data && !(name in data);
    const isOpen = ({ path }: Conflict): boolean =>
      !isGone(path) && !conflicts.some((newer) => isWithin(path, newer.path));
    const lost = Object.entries(work.data).filter(
      ([name, value]) => isGone(name) && value && !isSame(value, work.base[name]),
    );
    this.#set({
      stored,
      base,
      data,
      conflicts: [...work.conflicts.filter(isOpen), ...conflicts],
      stranded: { ...this.state.stranded, ...Object.fromEntries(lost) },
    });
  }

  forgetStranded(): void {
    this.#set({ stranded: undefined });
  }

  /** Merges what someone else has saved. A conflict shows their words by itself. */
  #takeNewer(newer: Stored): void {
    const before = this.state.base;
    this.#rebase(this.state, newer);
    const { base, conflicts, unread = [] } = this.state;
    const differing = fieldsOf(this.subject.schema, base).filter(
      ([name]) => !isSame(base[name], before[name]),
    );
    const told = [
      ...conflicts.map(({ path }) => path),
      ...differing.flatMap(([, one]) => one.takesAlong ?? []),
    ];
    const changed = differing.filter(([name]) => !told.includes(name)).map(([, { title }]) => title);
    this.#set({ unread: this.subject.isUnfinished?.(newer) ? [...new Set([...unread, ...changed])] : [] });
  }

  /** Takes up the work that this tab, or a closed one, has left. */
  open(): void {
    const work = this.#workStore.resume();
    if (work && !this.state.isChanged) this.bringBack(work);
    else this.#set({ others: this.#workStore.others() });
  }

  leave(): void {
    if (this.state.isChanged) this.#workStore.keep(this.#workIn(this.state), true);
  }

  change(path: string, value: unknown): void {
    this.#set({ data: withValue(this.state.data, path, value) });
  }

  choose(conflict: Conflict, side: 'mine' | 'theirs'): void {
    const { data, conflicts } = this.state;
    const taken =
      side === 'mine' ? [] : Object.entries({ [conflict.path]: conflict.theirs, ...conflict.along });
    this.#set({
      data: taken.reduce((chosen, [path, value]) => withValue(chosen, path, value), data),
      conflicts: conflicts.filter((one) => one !== conflict),
    });
  }

  /** Shows other words, such as an earlier version's. What the form held is set aside. */
  replace(data: Data): void {
    if (this.state.isChanged) this.#workStore.setAside();
    this.#set({
      data: withRowKeys(this.subject.schema, data, this.state.base),
      conflicts: [],
      recovered: undefined,
      unanswered: undefined,
      others: this.#workStore.others(),
    });
  }

  setAside(): void {
    this.replace(this.state.base);
  }

  /** After `wasMade`: leaves what was made as it is, and empties the form for another. */
  startAnother(): void {
    this.setAside();
    this.#beforeMade = undefined;
    const base = this.#dataOf(this.#opened);
    this.#set({ stored: this.#opened, base, data: base, wasMade: false });
  }

  discard(): void {
    this.#set({ data: this.state.base, conflicts: [], recovered: undefined });
  }

  bringBack(kept: KeptWork): void {
    const work = inPresentNames(this.subject.schema, kept);
    if (this.state.isChanged) this.#workStore.setAside();
    const lost = Object.values(work.data).flatMap((value) => (isLost(value) ? value.name : []));
    const sent = work.unanswered && {
      ...work.unanswered,
      data: withoutLost(work.unanswered.data, work.base),
    };
    // A save that arrived is this person's own, and nothing to be in conflict with.
    const base = sent && isSame(sent.data, this.state.base) ? sent.data : work.base;
    this.#rebase({ ...work, base, data: withoutLost(work.data, work.base) }, this.state.stored);
    const unanswered = this.subject.isNew ? sent : undefined;
    this.#set({ recovered: lost, unanswered });
    if (this.state.isKept) this.#workStore.discard(work);
    this.#set({ others: this.#workStore.others() });
    // If it cannot be asked now, the next save asks.
    this.#inTurn(() => this.#findAnswer()).catch(() => {});
  }

  discardOther(work: KeptWork): void {
    this.#workStore.discard(work);
    this.#set({ others: this.#workStore.others() });
  }

  /** Merges what was read while the editor was open, if `isNewer` still holds once the saves under way have ended. */
  follow(stored: Stored, isNewer: (held: Stored) => boolean): void {
    void this.#inTurn(() => isNewer(this.state.stored) && this.#takeNewer(stored));
  }

  /** Rejects with an ApiError, and then the form is as it was, but for what it has merged. */
  save(write: Write<Stored>, { onlyChanges = false, publishes }: SaveOptions = {}): Promise<Stored> {
    return this.#inTurn(async () => {
      // The same words are sent again under the same key, which stores nothing twice.
      if (!isSame(this.state.unanswered?.data, this.state.data)) await this.#findAnswer();
      for (let tries = 1; ; tries++) {
        const { stored, data, conflicts, unread } = this.state;
        if (conflicts.length > 0) throw new ApiError(409, CHOOSE);
        if (publishes && unread?.length) {
          this.#set({ unread: [] });
          throw new ApiError(409, `${describeUnread(unread)} Read them, then publish again.`);
        }
        if (onlyChanges && !this.state.isChanged) return stored;
        try {
          return await this.#send(write, data);
        } catch (error) {
          if (asApiError(error).status !== 409 || tries === MOST_TRIES) throw error;
          if (await this.#findAnswer()) continue;
          const newer = await this.subject.read(stored);
          if (isSame(newer, stored)) throw error;
          this.#takeNewer(newer);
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
    const earlier = this.state.unanswered;
    const key = earlier?.key ?? crypto.getRandomValues(new Uint32Array(4)).join('-');
    this.#set({ unanswered: { key, data } });
    const saved = await write(data, this.state.stored, key).catch((error: unknown) => {
      const { status } = asApiError(error);
      if (!earlier && status > 0 && status < 500) this.#set({ unanswered: undefined });
      throw error;
    });
    this.#beforeMade = undefined;
    this.#take(saved, data, false);
    return saved;
  }

  /** What was typed since `sent` left stays. */
  #take(saved: Stored, sent: Data, wasMade: boolean): void {
    const base = this.#dataOf(saved, sent);
    const { data } = merge(
      this.subject.schema,
      { base: sent, mine: this.state.data, theirs: base },
      { isOwnSave: true },
    );
    this.#set({ stored: saved, base, data, wasMade, recovered: undefined, unanswered: undefined });
  }

  /** Asks whether the unanswered save was stored, and if so goes on from it. Otherwise new words would make a second post. */
  async #findAnswer(): Promise<boolean> {
    const { unanswered, base, data, wasMade = false } = this.state;
    if (!unanswered) return false;
    const response = await send('GET /api/answers/{key}', { params: { key: unanswered.key } });
    const { answer } = await readAnswer<{ answer: Stored | null }>(response);
    // The person may have set that work aside meanwhile.
    if (!answer || this.state.unanswered !== unanswered) return false;
    const isMade = Boolean(this.subject.isNew) && this.state.stored === this.#opened;
    if (isMade) this.#beforeMade = { base, data, conflicts: [], unanswered };
    this.#take(answer, unanswered.data, isMade || wasMade);
    return true;
  }
}
