import { isEmail } from '@parkota/api-contract/rules/enquiry';
import { readPhone } from '@parkota/api-contract/rules/phone';
import { formWords, type FormWords } from './form-words';
import type { Field, LeadFormSpec } from './spec';

/** What is wrong with a filling: a message for the form, and one for each input by its name. */
export interface Faults {
  message?: string;
  fields: Record<string, string>;
}

function faultOf(
  { kind, label, optional, missing }: Field,
  value: string,
  words: FormWords,
): string | undefined {
  if (!value) return optional ? undefined : (missing ?? `${label} ${words.required}`);
  if (kind === 'email' && !isEmail(value)) return words.email;
  if (kind === 'phone' && !readPhone(value)) return words.phone;
  return undefined;
}

export function checkFilling(
  { fields, messages, lang }: LeadFormSpec,
  values: Record<string, string>,
): Faults | undefined {
  const words = formWords(lang);
  const contacts = fields.filter(({ kind }) => kind === 'email' || kind === 'phone');
  const hasNoContact = contacts.every(({ name, optional }) => optional && !values[name]);
  const faulty = fields.flatMap((field) => {
    const fault =
      hasNoContact && contacts.includes(field)
        ? words.contact
        : faultOf(field, values[field.name] ?? '', words);
    return fault ? [{ field, fault }] : [];
  });
  if (faulty.length === 0) return undefined;
  const isIncomplete = faulty.some(({ field }) => !values[field.name] && !field.missing);
  return {
    message: isIncomplete ? messages.incomplete : undefined,
    fields: Object.fromEntries(faulty.map(({ field, fault }) => [field.name, fault])),
  };
}

/** The API's own name for a field, with which its messages begin. */
const API_NAME = /^\S+(?= must | is )/;

/** What to show for an answer other than success. `status` is 0 when the API was not reached. */
export function faultsOfAnswer(
  { fields, messages, lang }: LeadFormSpec,
  answer: { status: number; message?: string; fields?: Record<string, string> },
): Faults {
  const words = formWords(lang);
  // The API names a field by its kind, whichever spelling the form uses.
  const placed = fields.flatMap(({ name, kind, label }) => {
    const fault = answer.fields?.[name] ?? answer.fields?.[name === 'subject' ? 'topic' : kind];
    if (fault && words.refused)
      return [[name, kind === 'email' || kind === 'phone' ? words[kind] : words.refused]];
    return fault ? [[name, fault.replace(API_NAME, () => label)]] : [];
  });
  if (placed.length > 0) return { fields: Object.fromEntries(placed) };
  if (answer.status === 0) return { message: messages.network ?? messages.failure, fields: {} };
  const reason = answer.status < 500 && answer.message && !words.refused ? ` ${answer.message}` : '';
  return { message: messages.failure + reason, fields: {} };
}
