import type { LabelMeaning, SourceLabel } from '@parkota/api-contract';
import { dropInvisible } from '@parkota/api-contract/rules/enquiry';
import { mapFields, TEXT_FIELDS, type TextField } from '@parkota/api-contract/rules/enquiry-fields';
import { storable } from '../../leads/intake/read-enquiry';
import { callingCode, emailsIn, phonesIn, type Cell, type Contact } from '../../leads/labels/contact-cells';
import { NAME_MEANINGS, wholeName } from '../../leads/labels/whole-name';
import type { Field } from '../sent-lead';
import { cut } from './cut';
import { pathOf, placeOf, type Place } from './read-label';

export interface Person {
  name: string;
  phones: string[];
  emails: string[];
  texts: Record<TextField, string | null>;
  answers: Field[];
  /** How each field was read. */
  labels: SourceLabel[];
}

interface Given extends Place {
  text: string;
  path: string;
  meaning: LabelMeaning;
  rank: number;
  isChosen: boolean;
}

const MOST_CONTACTS = 5;

function toGiven(field: Field, chosen: Map<string, LabelMeaning>): Given {
  const [place, path] = [placeOf(field), cut(pathOf(field), 200)];
  const said = chosen.get(path);
  const read = place.isSomeoneElse ? undefined : place.read;
  return {
    ...place,
    text: storable(field[1]),
    path,
    meaning: said ?? read?.meaning ?? 'other',
    rank: said ? -1 : (read?.rank ?? 0),
    isChosen: said !== undefined,
  };
}

const cellOf = ({ label, text }: Given): Cell => ({ heading: label, text: dropInvisible(text) });

function contactsOf(given: Given[], countryCode?: string): Contact[] {
  const cells = given.map(cellOf);
  return given[0]?.meaning === 'phone' ? phonesIn(cells, countryCode) : emailsIn(cells);
}

/** The field that says where the lead's own details lie: a phone or an email, outside any `form` or `company` if one is. */
function findHome(all: Given[]): Given | undefined {
  const worthOf = ({ about, isThePerson, isChosen, meaning, text }: Given): number =>
    (isChosen ? 16 : 0) +
    (/\d{5}|@|\d[ -]\d/.test(text) ? 8 : 0) +
    (about.length === 0 ? 4 : 0) +
    (isThePerson ? 2 : 0) +
    (meaning === 'phone' ? 1 : 0);
  return all
    .filter(({ meaning }) => meaning === 'phone' || meaning === 'email')
    .toSorted((a, b) => worthOf(b) - worthOf(a))[0];
}

/** How many steps lead from one place to the other. */
function distance(from: string[], to: string[]): number {
  const parting = from.findIndex((key, at) => key !== to[at]);
  return from.length + to.length - 2 * (parting < 0 ? from.length : parting);
}

/** Tells the lead's own details from those of the form, the staff and anyone else in the call. */
export function readPerson(fields: Field[], chosenLabels: SourceLabel[]): Person {
  const chosen = new Map(chosenLabels.map(({ label, meaning }) => [label, meaning]));
  const all = fields.map((field) => toGiven(field, chosen)).filter(({ text }) => text);
  const home = findHome(all);
  const farOf = (given: Given): number => (given.isChosen ? 0 : distance(home?.holder ?? [], given.holder));
  const isOwn = ({ about, isChosen }: Given): boolean =>
    isChosen || about.every((key, at) => key === home?.about[at]);
  const inOrder = all
    .filter(({ meaning }) => meaning !== 'other')
    .toSorted((a, b) => farOf(a) - farOf(b) || a.rank - b.rank);
  const [used, kept] = [new Set<Given>(), new Set<Given>()];

  function nearest(meanings: readonly LabelMeaning[]): Given[] {
    const found = inOrder.filter((given) => meanings.includes(given.meaning) && isOwn(given));
    const least = found[0] && farOf(found[0]);
    return found.filter((given) => farOf(given) === least);
  }
  function take(given: Given | undefined): string | undefined {
    if (given) used.add(given);
    return given?.text;
  }
  function takeContacts(meaning: 'phone' | 'email', countryCode?: string): string[] {
    const found = nearest([meaning]).slice(0, 20);
    const values = [...new Set(contactsOf(found, countryCode).flatMap(({ value }) => value ?? []))].slice(
      0,
      MOST_CONTACTS,
    );
    for (const given of found) {
      used.add(given);
      if (contactsOf([given], countryCode).some(({ value = '' }) => !values.includes(value))) kept.add(given);
    }
    return values;
  }

  const code = nearest(['countryCode']).find(({ text }) => callingCode(text));
  const phones = takeContacts('phone', code?.text);
  if (phones.length > 0) take(code);
  const emails = takeContacts('email');
  const names = nearest(NAME_MEANINGS);
  const name = wholeName((part) => take(names.find(({ meaning }) => meaning === part)));
  const texts = mapFields(TEXT_FIELDS, ({ max }, field) => {
    const text = take(inOrder.find(({ meaning }) => meaning === field));
    return text ? cut(text, max) : null;
  });
  return {
    name,
    phones,
    emails,
    texts,
    answers: all
      .filter((given) => !used.has(given) || kept.has(given))
      .map(({ label, text }) => [label, text]),
    labels: all.map((given) => ({ label: given.path, meaning: used.has(given) ? given.meaning : 'other' })),
  };
}
