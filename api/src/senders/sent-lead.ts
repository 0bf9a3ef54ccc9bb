import type { Catalogue, SourceKind, Utm } from '@parkota/api-contract';
import { ENQUIRY_LIMITS } from '@parkota/api-contract/rules/enquiry';
import { spamReason } from '../leads/intake/spam';
import { fingerprintOf, type Arrival } from '../leads/intake/take-enquiries';
import { isAboutTheCall } from './fields/about-the-call';
import { cut } from './fields/cut';
import { fieldsOf } from './fields/fields-of';
import type { Person } from './fields/read-person';
import { itemsNamedIn } from '../leads/items-named';

/** `within` has the keys around it, where a call is nested. */
export type Field = [label: string, value: string, within?: string[]];

/** A lead in a sender's own words. */
export interface SentLead {
  /** The sender's id of it. */
  id?: string;
  sentAt?: Date;
  /** Such as `instagram`. */
  source: string;
  /** The sender's kind unless given. */
  form?: string;
  utm?: Utm;
  /** An enquiry's own fields are known by their labels. The rest are kept as answers. */
  fields: Field[];
  /** What the sender itself says of the lead. These come first among the answers, and no field changes them. */
  facts?: Record<string, string>;
}

/** Past the limit, the last answer holds all the rest. */
function answersOf(fields: Field[], facts: Record<string, string> = {}): Record<string, string> {
  const answers = new Map(Object.entries(facts).map(([label, value]) => [label, cut(value, 200)]));
  for (const [sentLabel, value] of fields) {
    const label = Object.hasOwn(facts, sentLabel) ? `${sentLabel} (answer)` : cut(sentLabel, 200) || 'Other';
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
  { texts, answers, ...person }: Person,
  catalogue: Catalogue['items'],
): Arrival['enquiry'] | undefined {
  const [phone = null, ...phones] = person.phones;
  const [email = null, ...emails] = person.emails;
  if (!phone && !email) return undefined;
  const name = cut(person.name, ENQUIRY_LIMITS.name) || 'No name given';
  const topic = texts.topic ?? undefined;

  const chosen = answers
    .filter(([label]) => /course|service|interest|program/i.test(label))
    .map(([, value]) => value);
  const named = itemsNamedIn([topic ?? [], ...chosen].flat().join('\n').slice(0, 5000), catalogue);
  const isPast = lead.sentAt && lead.sentAt.getTime() > 0 && lead.sentAt.getTime() < Date.now();
  const enquiry = {
    channel: kind,
    form: lead.form ?? kind,
    outsideId: lead.id ? cut(`${kind}:${lead.id}`, 300) : undefined,
    createdAt: isPast ? lead.sentAt : undefined,
    name,
    phone,
    email,
    otherContacts: [...phones, ...emails],
    ...texts,
    topic: topic ?? named[0]?.name ?? null,
    interests: named.map(({ slug }) => slug),
    extra: answersOf(answers, lead.facts),
    source: cut(lead.source, 200).toLowerCase(),
    utm: Object.fromEntries(fieldsOf(lead.utm).map(([tag, value]) => [tag, cut(value, 2000)])),
    page: null,
    landingPage: null,
    referrer: null,
    offers: false,
    spamReason: spamReason(undefined, [name, topic, texts.message ?? undefined]),
  };
  const told = answers.filter((field) => !isAboutTheCall(field));
  return { ...enquiry, fingerprint: fingerprintOf({ ...enquiry, extra: answersOf(told, lead.facts) }) };
}
