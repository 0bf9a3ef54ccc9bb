import { unescape } from 'node:querystring';
import { isEmail } from '@parkota/api-contract/rules/enquiry';
import addressparser from 'nodemailer/lib/addressparser';
import { z } from 'zod';

/** A password that holds `/`, `?` or `#` as it is would be read as the end of the host. */
function isSmtpUrl(text: string): boolean {
  const url = URL.parse(text);
  if (!url || !/^smtps?:$/.test(url.protocol) || !url.hostname) return false;
  return url.pathname.length <= 1 && !url.hash && !url.search.includes('@');
}

export const smtpUrl = z
  .string()
  .refine(
    isSmtpUrl,
    'must look like smtps://user:password@mail.example.com:465, with any / ? # or % in the password percent-encoded',
  );

/** The login, where that is an address: Microsoft 365 lets no other send. */
export function loginMailbox(url = ''): { name: string; address: string }[] {
  const address = unescape(URL.parse(url)?.username ?? '');
  return isEmail(address) ? [{ name: '', address }] : [];
}

/** `desk@example.com` or `Desk <desk@example.com>`, with commas between them. */
export function mailboxes(
  most: number,
  rule: string,
): z.ZodType<{ name: string; address: string }[], string> {
  return z
    .string()
    .transform((list) =>
      addressparser(list, { flatten: true }).map(({ name, address }) => ({ name, address })),
    )
    .refine(
      (found) =>
        found.length > 0 &&
        found.length <= most &&
        // Two addresses with no comma between them are read as one, with the other for its name.
        found.every(
          ({ name, address }) => !name.includes('@') && (isEmail(address) || /^\S+@localhost$/.test(address)),
        ),
      rule,
    );
}
