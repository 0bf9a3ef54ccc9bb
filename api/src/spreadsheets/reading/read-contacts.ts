import { EMAIL_MESSAGE } from '@parkota/api-contract/rules/enquiry';
import { PHONE_MESSAGE } from '@parkota/api-contract/rules/phone';
import { HttpError } from '../../platform/http/errors';
import { callingCode, isShortened, type Contact } from '../../leads/labels/contact-cells';
import { emailsOf, phonesOf } from './cells';
import type { RowReader } from './row-reader';

const MOST_OTHERS = 20;

/** The first good phone and email are the person's, and the further ones find them too. */
export function readContacts(
  reader: RowReader,
  isFiller: (value: string) => boolean,
): { phone?: string; email?: string; otherContacts: string[] } {
  const found = { phone: phonesOf(reader.cells), email: emailsOf(reader.cells) };
  const isGood = ({ value }: Contact): boolean => value !== undefined && !isFiller(value);
  const [phone, email] = [found.phone.find(isGood), found.email.find(isGood)];

  // The true number is in the list that this one was made from, and is worth going back for.
  const shortened = phone ? undefined : found.phone.find(isShortened);
  if (shortened) {
    throw new HttpError(
      400,
      `A spreadsheet has shortened the phone to ${shortened.text}, and its last digits are lost. Format the column as text, and type it again`,
    );
  }
  if (!phone && !email) {
    const filler = [...found.phone, ...found.email].find(({ value }) => value);
    if (filler)
      throw new HttpError(400, `${filler.text} is a filler, and the row has no other phone or email`);
    const faults = [found.email.length > 0 && EMAIL_MESSAGE, found.phone.length > 0 && PHONE_MESSAGE].filter(
      Boolean,
    );
    if (faults.length > 0) throw new HttpError(400, faults.join('. '));
  }

  reader.take('countryCode', callingCode, 'is not a code such as +91');
  const otherContacts = new Set<string>();
  for (const kind of ['phone', 'email'] as const) {
    for (const contact of found[kind]) {
      if (!contact.value) reader.setAside(kind, contact.text, 'is not valid');
      else if (!isGood(contact))
        reader.setAside(kind, contact.text, 'is a filler, or is shared by strangers, so it joins nobody');
      else if (contact.value !== phone?.value && contact.value !== email?.value) {
        otherContacts.add(contact.value);
        reader.keep(contact);
      }
    }
  }
  return {
    phone: phone?.value,
    email: email?.value,
    otherContacts: [...otherContacts].slice(0, MOST_OTHERS),
  };
}
