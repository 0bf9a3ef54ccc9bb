// What the browser and the API must agree on about an enquiry.

export const ENQUIRY_LIMITS = {
  name: 200,
  email: 254,
  message: 5000,
  topic: 500,
  interests: 50,
  otherFields: 20,
} as const;

export const EMAIL_MESSAGE = 'Enter a valid email address';

export const CONTACT_MESSAGE = 'Enter an email address or a phone number';

// Wider than most checks on purpose: refusing a real address loses a lead.
const EMAIL = /^[^\s@<>(),;:"\\[\]\p{Cc}]+@(?:[\p{L}\p{N}\p{M}-]+\.)+[\p{L}\p{N}\p{M}-]{2,}$/u;

/** An email or a phone without the invisible marks that come along when it is copied from a chat or a sheet. */
export function dropInvisible(typed: string): string {
  return typed.replace(/[\p{Cf}\p{DI}]/gu, '').trim();
}

export function isEmail(typed: string): boolean {
  const email = dropInvisible(typed);
  return email.length <= ENQUIRY_LIMITS.email && EMAIL.test(email);
}

/** An input that people never see. Programs that fill every input fill this one too. */
export const TRAP_FIELD = 'website';

/** Before a question's words, as a field's name. The answer is kept under those words, whatever they are. */
export const ANSWER_PREFIX = 'answer:';

/** Tells the shell which form of its page an HTML post came from. Not stored. */
export const FORM_ID_FIELD = 'formId';

/** In a filter, finds the enquiries without a campaign, a page or an interest. */
export const NONE = '(none)';

export const UTM_FIELDS = ['utm_source', 'utm_medium', 'utm_campaign', 'utm_term', 'utm_content'] as const;

/** What the address of a visit's first page says of that visit, as fields of an enquiry. */
export function touchOf({ pathname, search, searchParams }: URL): Record<string, string> {
  const campaign = UTM_FIELDS.map((field) => [field, searchParams.get(field)]).filter(([, value]) => value);
  return { landingPage: pathname + search, ...Object.fromEntries(campaign) };
}

/** Holds, as a query string, the slug of each option of a form's selects and checklists, by the option's label. */
export const CHOICES_FIELD = 'interestsByChoice';

/** A form's inputs, with the slugs of the options that were chosen among its interests, in place of that list. */
export function withChosenInterests(inputs: [name: string, value: string][]): [string, string][] {
  const own = inputs.filter(([name]) => name !== CHOICES_FIELD);
  const slugs = new URLSearchParams(inputs.find(([name]) => name === CHOICES_FIELD)?.[1]);
  const chosen = [...new Set(own.map(([, value]) => value))].flatMap((value) => slugs.getAll(value));
  return [...own, ...chosen.map((slug): [string, string] => ['interests', slug])];
}

/** The `form` of someone who only looked at a directory's listing. They asked nothing, so nobody owes them an answer. */
export const CATALOGUE_VIEW = 'catalogue-view';
