import { isFiller } from '../../leads/contacts';
import { nameOf, textOf, type Cells } from './cells';
import { emailsOf, phonesOf } from './cells';

/** So many people with one email, each also with a phone of their own, are more than a family. */
const STRANGERS = 3;
/** So many names on one phone are a class or an office, where a first name no longer tells who it is. */
const CROWD = 5;
/** More than this, and it is nobody's number: such as the institute's own, typed where one was demanded. */
const MOST_ON_A_PHONE = 200;

const IDS = ['leadId', 'outsideId', 'indiamartId', 'googleId', 'justdialId'] as const;

const firstPhoneOf = (cells: Cells): string | undefined => phonesOf(cells).find(({ value }) => value)?.value;

const countOf = (people: Cells[], read: (cells: Cells) => string | undefined): number =>
  new Set(people.flatMap((cells) => read(cells)?.toLowerCase() ?? [])).size;

export interface Sharing {
  /** It is made up, or is shared by strangers, so it joins nobody. */
  isFiller: (contact: string) => boolean;
  isCrowded: (phone: string) => boolean;
  /** The same number for all the rows that share a phone, an email or an id, however indirectly. */
  groupOf: (place: number) => number;
}

/** Sees every row of a file, and then knows which of them could be about one person. */
export class SharedContacts {
  /** The places of the rows that have each phone, email or id. Most have one, which needs no list. */
  #places = new Map<string, number | number[]>();

  see(cells: Cells, place: number): void {
    const contacts = [...phonesOf(cells), ...emailsOf(cells)].flatMap(
      ({ value }) => value?.toLowerCase() ?? [],
    );
    const ids = IDS.flatMap((meaning) => textOf(cells, meaning) ?? []).filter((id) => /\d/.test(id));
    for (const value of new Set([...contacts, ...ids.map((id) => `#${id.slice(0, 60)}`)])) {
      const earlier = this.#places.get(value);
      if (Array.isArray(earlier)) earlier.push(place);
      else this.#places.set(value, earlier === undefined ? place : [earlier, place]);
    }
  }

  finish(cellsAt: (place: number) => Cells | undefined): Sharing {
    const [unusable, crowded] = [new Set<string>(), new Set<string>()];
    const parents = new Map<number, number>();
    function groupOf(place: number): number {
      let group = place;
      for (let parent = parents.get(group); parent !== undefined; parent = parents.get(group)) group = parent;
      if (group !== place) parents.set(place, group);
      return group;
    }

    for (const [value, places] of this.#places) {
      if (!Array.isArray(places) || isFiller(value)) continue;
      if (places.length >= STRANGERS && !value.startsWith('#')) {
        const people = places.slice(0, 2 * MOST_ON_A_PHONE).flatMap((place) => cellsAt(place) ?? []);
        if (value.includes('@')) {
          if (Math.min(countOf(people, nameOf), countOf(people, firstPhoneOf)) >= STRANGERS)
            unusable.add(value);
        } else {
          // As when leads are matched, a digit is no part of a name.
          const names = countOf(people, (cells) => nameOf(cells).replace(/\d/g, ''));
          if (names >= CROWD) (names > MOST_ON_A_PHONE ? unusable : crowded).add(value);
        }
      }
      if (unusable.has(value)) continue;
      const group = groupOf(places[0] ?? 0);
      for (const place of places) if (groupOf(place) !== group) parents.set(groupOf(place), group);
    }
    this.#places.clear();
    return {
      isFiller: (contact) => isFiller(contact) || unusable.has(contact.toLowerCase()),
      isCrowded: (phone) => crowded.has(phone),
      groupOf,
    };
  }
}
