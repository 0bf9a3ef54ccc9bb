import type { Catalogue, SourceKind, Utm } from '@parkota/api-contract';
import { dropInvisible, ENQUIRY_LIMITS, isEmail } from '@parkota/api-contract/rules/enquiry';
import {
  ENQUIRY_FIELDS,
  mapFields,
  NAME_PARTS,
  namesIn,
  TEXT_FIELDS,
  type FieldNames,
} from '@parkota/api-contract/rules/enquiry-fields';
import { storable } from '../leads/intake/read-enquiry';
import { spamReason } from '../leads/intake/spam';
import type { Arrival } from '../leads/intake/take-enquiries';
import { normalisePhone } from '../leads/phone';
import { itemsNamedIn } from './items-named';

export type Field = [label: string, value: string];

/** A lead in a sender's own words. */
export interface SentLead {
  /** The sender's id of it. */
  id?: string;
  sentAt?: Date;
  /** Such as `instagram`. */
  source: string;
  utm?: Utm;
  /** An enquiry's own fields are known by their labels. The rest are kept as answers. */
  fields: Field[];
}

export const plainLabel = (label: string): string =>
  label
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]/gu, '');

/** "Your mobile no." is a mobile, but "Enquiry no." is no enquiry: only a phone is called a number. */
function keyOf(plain: string, field: FieldNames): string {
  const own = plain.replace(/^(?:your|user|from)/, '');
  return field === ENQUIRY_FIELDS.phone ? own.replace(/(?:number|no|नंबर|नम्बर)$/, '') : own;
}

/** Each field's labels, the surest first. One that is listed twice has its later place. */
const KEYS = new Map(
  Object.values<FieldNames>({ ...ENQUIRY_FIELDS, ...NAME_PARTS }).map((field) => {
    const keys = namesIn(field.label, field.aliases).map((name) => keyOf(plainLabel(name), field));
    const further = namesIn(field.formNames, field.fromSenders).map((name) => keyOf(plainLabel(name), field));
    return [field, [...new Set([...keys.filter((key, at) => keys.lastIndexOf(key) === at), ...further])]];
  }),
);

const cut = (text: string, most: number): string =>
  Array.from(storable(text).slice(0, most * 2))
    .slice(0, most)
    .join('');

/** Every plain value in what was sent, under its own key however deep. A list of plain values is one field. */
export function fieldsOf(sent: unknown, label = ''): Field[] {
  if (sent === null || sent === undefined) return [];
  if (typeof sent === 'string' || typeof sent === 'boolean') return [[label, String(sent)]];
  if (!Array.isArray(sent)) return Object.entries(sent).flatMap(([key, value]) => fieldsOf(value, key));
  const each = sent.flatMap((value) => fieldsOf(value, label));
  return each.every(([key]) => key === label) ? [[label, each.map(([, value]) => value).join(', ')]] : each;
}

/** Past the limit, the last answer holds all the rest. */
function answersOf(fields: Field[]): Record<string, string> {
  const answers = new Map<string, string>();
  for (const [sentLabel, value] of fields) {
    const label = cut(sentLabel, 200) || 'Other';
    const fits = answers.has(label) || answers.size < ENQUIRY_LIMITS.otherFields - 1;
    const [key, line] = fits ? [label, value] : ['More', `${label}: ${value}`];
    const earlier = answers.get(key) ?? '';
    if (earlier.length < ENQUIRY_LIMITS.message)
      answers.set(key, cut(`${earlier}\n${line}`, ENQUIRY_LIMITS.message));
  }
  return Object.fromEntries(answers);
}

/** Nobody can be asked to mend these, so what is too long is cut and an odd phone is kept as an answer. */
export function toEnquiry(
  kind: SourceKind,
  lead: SentLead,
  catalogue: Catalogue['items'],
): Arrival['enquiry'] | undefined {
  const rest = new Map(
    lead.fields.filter(([, value]) => storable(value)).map((field) => [field, plainLabel(field[0])]),
  );

  /** Takes out of the rest those that have one of this field's labels and can be read. */
  function take(wanted: FieldNames, read: (value: string) => string | undefined, most = 1): string[] {
    const keys = KEYS.get(wanted) ?? [];
    const found = [...rest]
      .map(([field, label]) => ({ field, rank: keys.indexOf(keyOf(label, wanted)) }))
      .filter(({ rank }) => rank >= 0);
    const values: string[] = [];
    for (const { field } of found.toSorted((a, b) => a.rank - b.rank)) {
      const value = values.length < most ? read(storable(field[1])) : undefined;
      if (value && rest.delete(field)) values.push(value);
    }
    return values;
  }
  const [phone = null, ...phones] = take(
    ENQUIRY_FIELDS.phone,
    (value) => normalisePhone(value.replace(/^p:/, '')),
    5,
  );
  const [email = null, ...emails] = take(
    ENQUIRY_FIELDS.email,
    (value) => (isEmail(value) ? dropInvisible(value) : undefined),
    5,
  );
  if (!phone && !email) return undefined;
  const parts = [...take(NAME_PARTS.firstName, String), ...take(NAME_PARTS.lastName, String)];
  const name =
    cut(take(ENQUIRY_FIELDS.name, String)[0] ?? parts.join(' '), ENQUIRY_LIMITS.name) || 'No name given';
  const texts = mapFields(TEXT_FIELDS, (field) => take(field, (value) => cut(value, field.max))[0] ?? null);
  const topic = texts.topic ?? undefined;

  const chosen = [...rest]
    .filter(([, label]) => /course|service|interest|program/.test(label))
    .map(([[, value]]) => value);
  const named = itemsNamedIn([topic, ...chosen].join(' '), catalogue);
  const isPast = lead.sentAt && lead.sentAt.getTime() > 0 && lead.sentAt.getTime() < Date.now();
  return {
    channel: kind,
    form: kind,
    outsideId: lead.id ? cut(`${kind}:${lead.id}`, 300) : undefined,
    createdAt: isPast ? lead.sentAt : undefined,
    name,
    phone,
    email,
    otherContacts: [...phones, ...emails],
    ...texts,
    topic: topic ?? named[0]?.name ?? null,
    interests: named.map(({ slug }) => slug),
    extra: answersOf([...rest.keys()]),
    source: cut(lead.source, 200).toLowerCase(),
    utm: Object.fromEntries(fieldsOf(lead.utm).map(([tag, value]) => [tag, cut(value, 2000)])),
    page: null,
    landingPage: null,
    referrer: null,
    offers: false,
    spamReason: spamReason(undefined, [name, topic, texts.message ?? undefined]),
  };
}
