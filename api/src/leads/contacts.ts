const ONE_DIGIT_REPEATED = Array.from({ length: 10 }, (_, digit) => `${digit}{10}`).join('|');

/**
 * What people type where a phone or an email is demanded. JavaScript and Postgres both read it, against lower case.
 * Keep back-references out of it: with one, Postgres takes seven times as long, for every enquiry.
 */
export const FILLER = `^(?:${[
  String.raw`\+91(?:${ONE_DIGIT_REPEATED}|1234567890)$`,
  String.raw`(?:(?:no|not)[._-]?(?:e?-?mail(?:id)?|id|reply|available|given|provided)|no|n\.?a|nil|none|null|dummy|unknown|placeholder)@`,
  String.raw`(?:test@test|x+@x+|(?:test|abc|xyz|x+)@(?:abc|xyz))\.`,
].join('|')})`;

const filler = new RegExp(FILLER, 'i');

/** Taken at its word, it would join strangers. */
export const isFiller = (contact: string): boolean => filler.test(contact);

/** The phones and emails of leads or enquiries, each once, as `leads.contacts` holds them. */
export function contactsOf(
  ...holders: { phone?: string | null; email?: string | null; otherContacts?: string[] }[]
): string[] {
  const all = holders.flatMap(({ phone, email, otherContacts = [] }) => [phone, email, ...otherContacts]);
  return [...new Set(all.flatMap((contact) => contact?.toLowerCase() ?? []))];
}
