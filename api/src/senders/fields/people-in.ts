import { NAME_MEANINGS } from '../../leads/labels/whole-name';
import type { Field } from '../sent-lead';
import { asAnswer, entriesOf, fieldsOf, itemsOf } from './fields-of';
import { fieldHolding, isWrapper, placeOf } from './read-label';

/** Whatever its label, since that may be unknown. A time in seconds has ten digits too, but begins with 1. */
const LOOKS_LIKE_CONTACT =
  /[^\s@]@[^\s@.]+\.\w|^(?:p:)?(?:\+[\d ()-]{8}|(?:91|0)?[ -]?[6-9](?:[ -]?\d){9}(?!\d))/;
/** Each is copied to every person. */
const MOST_SHARED = 50;
const LEADS = /^(?:leads|enquiries|inquiries|submissions)$/i;

const meansOneOf = (field: Field, meanings: readonly string[]): boolean =>
  meanings.includes(placeOf(field).read?.meaning ?? '');
const hasName = (fields: Field[]): boolean => fields.some((field) => meansOneOf(field, NAME_MEANINGS));
const hasContact = (fields: Field[]): boolean =>
  fields.some((field) => LOOKS_LIKE_CONTACT.test(field[1].slice(0, 300)) && !placeOf(field).isSomeoneElse);

interface List {
  keys: string[];
  items: unknown[];
}

/** The lists in a call that could be of people, and all its other fields. */
function partsOf(sent: unknown, keys: string[]): { lists: List[]; around: Field[] } {
  const items = itemsOf(sent);
  const couldBePeople =
    items?.some((item) => entriesOf(item).length > 0) &&
    !items.some((item) => asAnswer(item)) &&
    !fieldHolding(keys.at(-1) ?? '') &&
    hasContact(fieldsOf(items, keys));
  if (items && couldBePeople) return { lists: [{ keys, items }], around: [] };
  if (items || typeof sent !== 'object' || asAnswer(sent, keys.at(-1)))
    return { lists: [], around: fieldsOf(sent, keys) };
  const parts = entriesOf(sent).map(([key, value]) => partsOf(value, [...keys, key]));
  return { lists: parts.flatMap(({ lists }) => lists), around: parts.flatMap(({ around }) => around) };
}

/**
 * The fields of each person in a call: one, or a list of them, however it is wrapped. What stands around a list, such
 * as a campaign, holds for all of them.
 */
export function peopleIn(sent: unknown): Field[][] {
  if (Array.isArray(sent) && sent.length === 0) return [];
  const { lists, around } = partsOf(sent, []);
  const own = around.filter((field) => placeOf(field).about.length === 0);
  const ofPeople = lists.filter(({ keys, items }) => {
    if (LEADS.test(keys.at(-1) ?? '')) return true;
    // Otherwise the list is of one person's numbers, or of their family.
    return !hasContact(own) && (!hasName(own) || (keys.every(isWrapper) && hasName(fieldsOf(items))));
  });
  if (ofPeople.length === 0) {
    const isListOfLeads = Array.isArray(sent) && !sent.some((item) => asAnswer(item));
    return isListOfLeads ? sent.map((item) => fieldsOf(item)) : [fieldsOf(sent)];
  }
  const shared = around.filter((field) => !meansOneOf(field, [...NAME_MEANINGS, 'phone', 'email']));
  const people = ofPeople.flatMap(({ items }) => items).flatMap(peopleIn);
  return people.map((fields) => [...fields, ...shared.slice(0, MOST_SHARED)]);
}
