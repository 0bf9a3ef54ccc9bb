import { CONTACT_MESSAGE, isEmail } from '@parkota/api-contract/rules/enquiry';
import { readPhone } from '@parkota/api-contract/rules/phone';
import { fillWords } from '../words/words';
import type { FormWords } from './form-words';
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
  { fields, messages }: LeadFormSpec,
  words: FormWords,
  values: Record<string, string>,
): Faults | undefined {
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

/** The API speaks English. On a Hindi page its reason is recognised, and said in the form's own words. */
function reword(fault: string, field: Field, words: FormWords): string {
  const { kind, label } = field;
  if (!words.refused) return fault.replace(API_NAME, () => label);
  if (fault === CONTACT_MESSAGE) return words.contact;
  if (fault.endsWith(' is required')) return `${label} ${words.required}`;
  if (kind === 'email' || kind === 'phone') return words[kind];
  const most = /at most (\S+) char/.exec(fault)?.[1];
  return most ? fillWords(words.tooLong, { most }) : words.refused;
}

/** What to show for an answer other than success. `status` is 0 when the API was not reached. */
export function faultsOfAnswer(
  { fields, messages }: LeadFormSpec,
  words: FormWords,
  { status, message, fields: faults }: { status: number; message?: string; fields?: Record<string, string> },
): Faults {
  // The API names a field by its kind, whichever spelling the form uses.
  const placed = fields.flatMap((field) => {
    const { name, kind } = field;
    const fault = faults?.[name] ?? faults?.[name === 'subject' ? 'topic' : kind];
    return fault ? [[name, reword(fault, field, words)]] : [];
  });
  if (placed.length > 0) return { fields: Object.fromEntries(placed) };
  if (status === 0) return { message: messages.network ?? messages.failure, fields: {} };
  const reason = status < 500 && message && !words.refused ? ` ${message}` : '';
  const own = { 413: words.tooLarge, 429: words.tooMany }[status];
  return { message: own || messages.failure + reason, fields: {} };
}
