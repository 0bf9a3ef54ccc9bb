import {
  LABELLED_FIELDS,
  LABELLED_NAMES,
  namesIn,
  type FieldNames,
  type LabelledField,
} from '@parkota/api-contract/rules/enquiry-fields';
import { labelReader, plainLabel, wordsOfLabel, type ReadLabel } from '../../leads/labels/label-reader';
import type { Field } from '../sent-lead';

function namesOf({ label, aliases, formNames, fromSenders }: FieldNames): string[] {
  const names = namesIn(label, aliases);
  const listed = new Set(names.map(plainLabel));
  const further = namesIn(formNames, fromSenders).filter((name) => !listed.has(plainLabel(name)));
  return [...names, ...further];
}

const readByTable = labelReader(
  LABELLED_NAMES.map((meaning) => ({ meaning, names: namesOf(LABELLED_FIELDS[meaning]) })),
);

const oneOf = (words: string): RegExp => new RegExp(`^(?:${words.split(/\s+/).join('|')})s?$`);

const THE_PERSON =
  oneOf(`contact lead customer student person people personal applicant respondent subscriber visitor
  buyer prospect invitee attendee participant client candidate sender from profile submitter`);
/** A key of only such words wraps what is in it, and says nothing of whose it is. */
const A_WRAPPER =
  oneOf(`data payload body field answer detail info information property properties attribute value response
  submission entry entries record item result row object custom param json raw request add new`);
const SOMEONE_ELSE =
  oneOf(`owner assignee assigned agent staff admin manager counsellor counselor creator author by rep
  employee organiser organizer host recipient referrer referee reference father mother parent guardian friend emergency
  company organisation organization college school employer seller vendor पिता माता अभिभावक`);

const MOST_REMEMBERED = 1000;

/** A call repeats its keys for each field and each person, and may have thousands of those. */
function remembering<Answer>(read: (key: string) => Answer): (key: string) => Answer {
  const answers = new Map<string, { answer: Answer }>();
  return (whole) => {
    const key = whole.slice(0, 200);
    const known = answers.get(key);
    if (known) return known.answer;
    if (answers.size >= MOST_REMEMBERED) answers.clear();
    const answer = read(key);
    answers.set(key, { answer });
    return answer;
  };
}

/** Such as `data`, `form_fields` and `leads`. A `form` by itself has a name of its own. */
export const isWrapper = remembering((key) => {
  const words = wordsOfLabel(key);
  return words.every(
    (word) => A_WRAPPER.test(word) || THE_PERSON.test(word) || (word === 'form' && words.length > 1),
  );
});

const namesSomeoneElse = remembering((key) => wordsOfLabel(key).some((word) => SOMEONE_ELSE.test(word)));
const namesThePerson = remembering(
  (key) => isWrapper(key) && wordsOfLabel(key).some((word) => THE_PERSON.test(word)),
);

/** By the table of fields, as a file's heading is. Nobody sees a preview here, so "Name (father)" is no name. */
export const readLabel = remembering((label): ReadLabel<LabelledField> | undefined => {
  const read = readByTable(label) ?? readByTable(label.replace(/(?<=phone|mobile|number|mail)s$/i, ''));
  return read && read.meaning !== 'phone' && namesSomeoneElse(label) ? undefined : read;
});

/** The field that a key such as `name` or `phones` is, where it holds that field's parts. */
export function fieldHolding(key: string): string | undefined {
  return isWrapper(key) ? undefined : [key, key.replace(/s$/, '')].find(readLabel);
}

/** Where in a call a field lies. */
export interface Place {
  /** The keys around it, down to the person or the thing that it describes. */
  holder: string[];
  /** Those of them that name something other than the lead, such as `form` or `owner`. */
  about: string[];
  isThePerson: boolean;
  isSomeoneElse: boolean;
  /** As an answer is labelled. */
  label: string;
  read?: ReadLabel<LabelledField>;
}

export function placeOf([label, , within = []]: Field): Place {
  const field = fieldHolding(within.at(-1) ?? '');
  const holder = field ? within.slice(0, -1) : within;
  const about = holder.filter((key) => !isWrapper(key));
  return {
    holder,
    about,
    isThePerson: holder.some(namesThePerson),
    isSomeoneElse: about.some(namesSomeoneElse),
    label: [field ?? holder.slice(-1).filter((key) => !isWrapper(key)), label].flat().join('_'),
    // `phone.number`, `name.first` and `phones.mobile`; but `course.name` is a topic.
    read: field
      ? (readLabel(`${field} ${label}`) ?? readLabel(`${label} ${field}`) ?? readLabel(label))
      : readLabel(label),
  };
}

/** By this the owner says what a field is. */
export const pathOf = ([label, , within = []]: Field): string => [...within, label].join('.');
