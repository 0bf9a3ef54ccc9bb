import type { Site, WordTable } from '@parkota/contract';
import { PHRASES, USUAL } from './form-words';
import type { LeadFormSpec } from './spec';

/** The Hindi of any words in a section's forms, by their English. For the `*.server.ts` file that it names in `words`. */
export function translateForms(phrases: Record<string, string>): WordTable {
  return { name: PHRASES, words: phrases };
}

/** A form in its page's language. An option still sends its English, so the desk gets the same from both. */
export function translateSpec(spec: LeadFormSpec, { words, forms }: Site): LeadFormSpec {
  const usual = words?.[USUAL];
  if (!usual) return spec;
  const phrases = new Map(Object.entries(words[PHRASES] ?? {}));
  /** With `name`, a text that has no Hindi gives way to the usual words of that name. */
  const say = (text = '', name = ''): string =>
    phrases.get(text) ?? ((!/\p{sc=Deva}/u.test(text) && usual[name]) || text);
  // Once the owner has published a form's Hindi, its labels, button and thanks are as the editor shows them.
  const sayOwn = (text: string, name: string): string => say(text, forms?.[spec.form]?.language ? '' : name);
  const { success, failure, network, incomplete } = spec.messages;
  return {
    ...spec,
    fields: spec.fields.map((field) => ({
      ...field,
      label: sayOwn(field.label, field.kind),
      hint: say(field.hint),
      placeholder: field.placeholder && say(field.placeholder, 'choose'),
      missing: field.missing && say(field.missing, 'missing'),
      options: field.options?.map((one) => ({
        ...one,
        label: say(one.label),
        value: one.value ?? one.label,
      })),
    })),
    submit: sayOwn(spec.submit, 'submit'),
    sending: phrases.get(spec.sending ?? ''),
    messages: {
      success: sayOwn(success, 'success'),
      failure: say(failure, 'failure'),
      network: say(network, 'network'),
      incomplete: incomplete && say(incomplete, 'incomplete'),
    },
  };
}
