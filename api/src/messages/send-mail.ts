import { createTransport } from 'nodemailer';
import type { MailConfig } from '../platform/config';

/** Plain text only, so nothing that a visitor typed can become markup. */
export interface Mail {
  subject: string;
  text: string;
  replyTo?: { name: string; address: string };
}

/** nodemailer would wait for minutes. The address may still set its own. */
const TIMEOUTS_MS = {
  dnsTimeout: 10_000,
  connectionTimeout: 10_000,
  greetingTimeout: 15_000,
  socketTimeout: 30_000,
};

const CAUSES: Record<string, string> = {
  EAUTH: 'The mail server refused the username or password in SMTP_URL',
  EENVELOPE: 'The mail server refused the address in MAIL_FROM or MAIL_TO',
  EMESSAGE: 'The mail server refused the mail',
  ETIMEDOUT: 'The mail server did not answer in time',
};

/** For each mail that only some have got, those who were put off. If a restart forgets it, all get the retry. */
const stillOwed = new Map<string, string[]>();

function withTimeouts(smtpUrl: string): string {
  const url = new URL(smtpUrl);
  for (const [name, value] of Object.entries(TIMEOUTS_MS)) {
    if (!url.searchParams.has(name)) url.searchParams.set(name, String(value));
  }
  return url.href;
}

/**
 * Throws, in words for the owner, unless the server took it and put no recipient off until later. Resolves to a
 * remark when it refused some for good. Every attempt has the same Message-ID, by which a mailbox can drop a second copy.
 */
export async function sendMail(
  config: MailConfig | undefined,
  id: string,
  mail: Mail,
): Promise<string | null> {
  if (!config) throw new Error('Mail is off: SMTP_URL is not set.');
  const owed = stillOwed.get(id);
  const { rejected, rejectedErrors = [] } = await createTransport(withTimeouts(config.smtpUrl))
    .sendMail({
      ...mail,
      from: config.from,
      to: config.to,
      ...(owed && { envelope: { from: config.from.address, to: owed } }),
      messageId: `<${id}@${config.from.address.split('@').at(-1)}>`,
      headers: { 'Auto-Submitted': 'auto-generated' },
    })
    .catch(({ code = '', message }: NodeJS.ErrnoException) => {
      throw new Error(`${CAUSES[code] ?? 'The mail server in SMTP_URL could not be reached'} (${message}).`);
    });
  const putOff = rejectedErrors.flatMap(({ recipient, responseCode = 0 }) =>
    recipient && responseCode < 500 ? [recipient] : [],
  );
  if (putOff.length > 0) {
    stillOwed.set(id, putOff);
    throw new Error(`The mail server refused ${rejected.join(', ')} for now; the others got it.`);
  }
  stillOwed.delete(id);
  return rejected.length > 0 ? `The mail server refused ${rejected.join(', ')}; the others got it.` : null;
}
