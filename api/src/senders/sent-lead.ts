import type { Catalogue, SourceKind, Utm } from '@parkota/api-contract';
import { dropInvisible, ENQUIRY_LIMITS, isEmail } from '@parkota/api-contract/rules/enquiry';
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
  /** A name, phone, email, topic or message is known by its label. The rest are kept as answers. */
  fields: Field[];
}

/** Labels in lower case, without spaces or punctuation. Of several, the one that matches an earlier pattern leads. */
const LABELS = {
  name: [/^(full|your|user|from|customer|contact|lead)?name$/],
  firstName: [/^(first|given)name$/],
  lastName: [/^(last|family|sur)name$/],
  phone: [
    /^(your|user)?(mobile|cell)(phone)?(number|no)?$/,
    /^(your|user)?(phone|tel|telephone|contact)(number|no)?$/,
    /^(work|other|alternate|whatsapp)(phone|mobile)?(number|no)?$/,
  ],
  email: [/^(your|user|from)?email(address|id)?$/, /^(work|other|alternate)email$/],
  topic: [/^(your)?(topic|subject|courses?|courseinterest|service|product|category)$/],
  message: [/^(your)?(message|comments?|query|enquiry|remarks?|requirement)$/],
};

export const plainLabel = (label: string): string => label.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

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

  /** Takes the fields with such a label that can be read out of the rest. */
  function take(patterns: RegExp[], read: (value: string) => string | undefined, most = 1): string[] {
    const values: string[] = [];
    for (const [field] of patterns.flatMap((pattern) =>
      [...rest].filter(([, label]) => pattern.test(label)),
    )) {
      const value = values.length < most ? read(storable(field[1])) : undefined;
      if (value && rest.delete(field)) values.push(value);
    }
    return values;
  }
  const [phone = null, ...phones] = take(
    LABELS.phone,
    (value) => normalisePhone(value.replace(/^p:/, '')),
    5,
  );
  const [email = null, ...emails] = take(
    LABELS.email,
    (value) => (isEmail(value) ? dropInvisible(value) : undefined),
    5,
  );
  if (!phone && !email) return undefined;
  const parts = [...take(LABELS.firstName, String), ...take(LABELS.lastName, String)];
  const name = cut(take(LABELS.name, String)[0] ?? parts.join(' '), ENQUIRY_LIMITS.name) || 'No name given';
  const [topic] = take(LABELS.topic, (value) => cut(value, ENQUIRY_LIMITS.topic));
  const [message] = take(LABELS.message, (value) => cut(value, ENQUIRY_LIMITS.message));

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
    topic: topic ?? named[0]?.name ?? null,
    message: message ?? null,
    interests: named.map(({ slug }) => slug),
    extra: answersOf([...rest.keys()]),
    source: cut(lead.source, 200).toLowerCase(),
    utm: Object.fromEntries(fieldsOf(lead.utm).map(([tag, value]) => [tag, cut(value, 2000)])),
    page: null,
    landingPage: null,
    referrer: null,
    offers: false,
    spamReason: spamReason(undefined, [name, topic, message]),
  };
}
