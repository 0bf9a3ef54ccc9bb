import { enquiryInput, text } from '@parkota/api-contract';
import {
  ANSWER_PREFIX,
  CONTACT_MESSAGE,
  dropInvisible,
  EMAIL_MESSAGE,
  ENQUIRY_LIMITS,
  FORM_ID_FIELD,
  isEmail,
  TRAP_FIELD,
} from '@parkota/api-contract/rules/enquiry';
import {
  FIELD_NAMES,
  fieldOf,
  mapFields,
  namesIn,
  TEXT_FIELDS,
  type FieldName,
} from '@parkota/api-contract/rules/enquiry-fields';
import { PHONE_MESSAGE } from '@parkota/api-contract/rules/phone';
import { z } from 'zod';
import { faultsOf, HttpError, invalid } from '../../platform/http/errors';
import { normalisePhone } from '../phone';
import type { EnquiryRow } from '../tables';
import { spamReason } from './spam';
import { readVisit, type Visit } from './visit';

type AlwaysRead = FieldName | 'form' | 'interests' | 'offers' | 'extra' | 'spamReason';

/** An enquiry that is checked and ready to store. A column that it lacks is null, or is the intake's to fill. */
export type NewEnquiry = Visit & Pick<EnquiryRow, AlwaysRead> & Partial<EnquiryRow>;

const FIELD_BY_FORM_NAME = new Map(
  FIELD_NAMES.flatMap((name) => namesIn(fieldOf(name).formNames).map((formName) => [formName, name])),
);

const scalar = z.union([z.string(), z.number(), z.boolean(), z.null()]);
const sentFields = z.record(
  z.string(),
  z.union([scalar, z.array(scalar)], 'Must be text, or a list of texts'),
);
const otherField = text('This field', ENQUIRY_LIMITS.message);

/** Postgres can store neither a NUL nor half of a surrogate pair, and a form's line break is one character. */
export function storable(value: string): string {
  return value
    .replaceAll('\0', '')
    .replace(/\p{Cs}/gu, '\uFFFD')
    .replaceAll('\r\n', '\n')
    .trim();
}

/** Every field that is not empty, as text, under its own name. */
function gatherFields(body: unknown): Map<string, string> {
  const sent = sentFields.safeParse(body);
  if (!sent.success) throw invalid(faultsOf(sent.error.issues));
  const fields = new Map<string, string>();
  for (const [sentName, value] of Object.entries(sent.data)) {
    const joined = storable(Array.isArray(value) ? value.join(', ') : String(value ?? ''));
    const name = FIELD_BY_FORM_NAME.get(sentName);
    // A second spelling of a field that is already there is kept as one of the others.
    const isFree = name !== undefined && !fields.has(name) && !sent.data[name];
    if (joined) fields.set(isFree ? name : storable(sentName), joined);
  }
  return fields;
}

function labelOf(name: string): string {
  return name.startsWith(ANSWER_PREFIX) ? name.slice(ANSWER_PREFIX.length) : name;
}

function readOthers(fields: Map<string, string>): Record<string, string> {
  const others = [...fields].filter(
    ([name]) => !Object.hasOwn(enquiryInput.shape, name) && name !== TRAP_FIELD && name !== FORM_ID_FIELD,
  );
  if (others.length > ENQUIRY_LIMITS.otherFields) {
    throw new HttpError(400, `An enquiry may have at most ${ENQUIRY_LIMITS.otherFields} fields of its own.`);
  }
  for (const [name, value] of others) {
    if (labelOf(name).length > 200)
      throw new HttpError(400, "A field's name must be at most 200 characters.");
    const issue = otherField.safeParse(value).error?.issues[0];
    if (issue) throw invalid({ [name]: issue.message });
  }
  return Object.fromEntries(others.map(([name, value]) => [labelOf(name), value]));
}

/** An email and a phone as they are stored, with what is wrong with either. One of the two is required. */
export function readContact(
  typedEmail?: string | null,
  typedPhone?: string | null,
): Pick<NewEnquiry, 'email' | 'phone'> & { faults: Record<string, string> } {
  const faults: Record<string, string> = {};
  const email = dropInvisible(typedEmail ?? '') || null;
  const hasPhone = typedPhone && dropInvisible(typedPhone);
  const phone = hasPhone ? (normalisePhone(typedPhone) ?? null) : null;
  if (email && !isEmail(email)) faults.email = EMAIL_MESSAGE;
  if (hasPhone && !phone) faults.phone = PHONE_MESSAGE;
  if (!email && !hasPhone) faults.email = faults.phone = CONTACT_MESSAGE;
  return { email, phone, faults };
}

/** Turns what a form or a program sent into an enquiry, or throws a 400 that names every field at fault. */
export function readEnquiry(body: unknown, refererHeader?: string): NewEnquiry {
  const fields = gatherFields(body);
  // One more than the limit is enough for the refusal, and the rest need not be checked.
  const interests = fields
    .get('interests')
    ?.split(',')
    .map((slug) => slug.trim())
    .filter(Boolean)
    .slice(0, ENQUIRY_LIMITS.interests + 1);
  const parsed = enquiryInput.safeParse({ ...Object.fromEntries(fields), interests });
  const { email, phone, faults: contactFaults } = readContact(fields.get('email'), fields.get('phone'));
  const faults = faultsOf(parsed.error?.issues ?? []);
  for (const [field, fault] of Object.entries(contactFaults)) faults[field] ??= fault;
  if (!parsed.success || Object.keys(faults).length > 0) throw invalid(faults);

  const input = parsed.data;
  return {
    // Whatever is no column, such as `utm_source`, is ignored when it is stored.
    ...input,
    email,
    phone,
    ...mapFields(TEXT_FIELDS, (_, name) => input[name] ?? null),
    interests: [...new Set(input.interests)],
    language: input.pageLanguage,
    ...readVisit(input, refererHeader),
    extra: readOthers(fields),
    spamReason: spamReason(fields.get(TRAP_FIELD), [input.name, input.topic, input.message]),
  };
}
