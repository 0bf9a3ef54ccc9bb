// Where a list demands a phone or an email, staff make one up. Taken at its word, it would join strangers.
import { nameOf, textOf, type Cells } from './cells';
import { emailsOf, phonesOf } from './contacts';

const FILLER_PHONE = /^\+91(?:(\d)\1{9}|1234567890)$/;
const FILLER_EMAIL =
  /^(?:(?:no|not)[._-]?(?:e?-?mail(?:id)?|id|reply|available|given|provided)|no|n\.?a|nil|none|null|dummy|unknown|placeholder)@|^(test|abc|xyz|x+)@(?:\1|abc|xyz)\./i;

/** So many people with one of these, each also reached in a way of their own, are more than a family. */
const STRANGERS = { email: 3, phone: 5 };

const firstOf = (cells: Cells, kind: 'phone' | 'email'): string | undefined =>
  (kind === 'phone' ? phonesOf(cells) : emailsOf(cells)).find(({ value }) => value)?.value?.toLowerCase();

/** Sees every row of a file, and then knows its fillers: the usual ones, and those such as the office's own. */
export class FillerFinder {
  /** The places of the rows that have each phone or email. Most have one, which needs no list. */
  #places = new Map<string, number | number[]>();

  see(cells: Cells, place: number): void {
    if (!cells.by.phone || !cells.by.email || textOf(cells, 'leadId')) return;
    for (const value of [firstOf(cells, 'phone'), firstOf(cells, 'email')]) {
      if (!value) continue;
      const earlier = this.#places.get(value);
      if (Array.isArray(earlier)) earlier.push(place);
      else this.#places.set(value, earlier === undefined ? place : [earlier, place]);
    }
  }

  finish(cellsAt: (place: number) => Cells | undefined): (value: string) => boolean {
    const shared = new Set<string>();
    for (const [value, places] of this.#places) {
      const [kind, otherKind] = value.includes('@')
        ? (['email', 'phone'] as const)
        : (['phone', 'email'] as const);
      if (!Array.isArray(places) || places.length < STRANGERS[kind]) continue;
      const people = places.slice(0, 100).flatMap((place) => cellsAt(place) ?? []);
      const names = new Set(people.map((cells) => nameOf(cells).toLowerCase()));
      const others = new Set(people.flatMap((cells) => firstOf(cells, otherKind) ?? []));
      if (Math.min(names.size, others.size) >= STRANGERS[kind]) shared.add(value);
    }
    this.#places.clear();
    return (value) => FILLER_PHONE.test(value) || FILLER_EMAIL.test(value) || shared.has(value.toLowerCase());
  }
}
