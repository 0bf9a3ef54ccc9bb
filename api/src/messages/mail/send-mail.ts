import { unescape } from 'node:querystring';
import { domainToASCII } from 'node:url';
import { readSettings } from '../../content/site/settings';
import type { Context } from '../../platform/context';
import { NotSent } from '../outcome';
import { pause, resume, whyHeld } from './pause';
import { readMail } from './settings';
import { withTransport } from './transport';

/** Plain text only, so nothing that a visitor typed can become markup. */
export interface Mail {
  subject: string;
  text: string;
  /** The team's addresses unless given. */
  to?: string;
  replyTo?: { name: string; address: string };
  attachments?: { filename: string; content: Buffer }[];
  /** More are likely to follow at once. */
  isOneOfMany?: boolean;
  /** Unless given, those of a mail that no person wrote. */
  headers?: Record<string, string | { prepared: true; value: string }>;
}

interface SmtpError extends Error {
  code?: string;
  command?: string;
  responseCode?: number;
}

const CAUSES: Record<string, string> = {
  EAUTH: 'The mail server refused the username or password',
  EENVELOPE: "The mail server refused the sender's or the recipient's address",
  EMESSAGE: 'The mail server refused the mail',
  ETIMEDOUT: 'The mail server did not answer in time',
  ETLS: 'The mail server offers no encryption on this port',
};

/** Gmail's and SES's words for an account that has sent all it may for today. */
const OVER_QUOTA = /\b5\.4\.5\b|Daily message quota exceeded/;

/** For each mail that only some have got, those who were put off. If a restart forgets it, all get the retry. */
const stillOwed = new Map<string, string[]>();

/** Some servers refuse a whole mail for a header that is not ASCII. A domain can be spelt so, and a mailbox cannot. */
function inAscii({ name, address }: NonNullable<Mail['replyTo']>): Mail['replyTo'] {
  const [, mailbox, domain = ''] = /^([!-~]+)@(.+)$/.exec(address) ?? [];
  return mailbox && domainToASCII(domain)
    ? { name, address: `${mailbox}@${domainToASCII(domain)}` }
    : undefined;
}

/** A server may quote the login that it was given. */
function withoutPassword(answer: string, smtpUrl: string): string {
  const password = unescape(new URL(smtpUrl).password);
  return password.length < 6 ? answer : answer.replaceAll(password, '(the password)');
}

/**
 * Throws, in words for the owner, unless the server took it and put no recipient off until later. Resolves to a
 * remark when it refused some for good. Every attempt has the same Message-ID, by which a mailbox can drop a second copy.
 */
export async function sendMail(
  context: Context,
  id: string,
  { isOneOfMany = false, ...mail }: Mail,
): Promise<string | null> {
  const { db } = context;
  const account = await readMail(context);
  if (!account) throw new NotSent('Mail is off: it has not been set up.');
  const held = await whyHeld(db);
  if (held) throw new NotSent(held, { isHeld: true });

  const { smtpUrl, from, to } = account;
  const owed = stillOwed.get(id);
  const message = {
    headers: { 'Auto-Submitted': 'auto-generated' },
    ...mail,
    from: { ...from, name: from.name || (await readSettings(db)).name },
    to: mail.to ? { name: '', address: mail.to } : to,
    replyTo: mail.replyTo && inAscii(mail.replyTo),
    ...(owed && { envelope: { from: from.address, to: owed } }),
    messageId: `<${id}@${domainToASCII(from.address.split('@').at(-1) ?? '')}>`,
  };
  const { rejected, rejectedErrors = [] } = await withTransport(smtpUrl, isOneOfMany, (transport) =>
    transport.sendMail(message),
  ).catch(async ({ code = '', command, responseCode = 0, message: said }: SmtpError) => {
    const answer = withoutPassword(said, smtpUrl).replaceAll('\0', '').slice(0, 400);
    const problem = `${CAUSES[code] ?? 'The mail server could not be reached'} (${answer}).`;
    const refusesAll = code === 'EAUTH' || OVER_QUOTA.test(said);
    if (refusesAll) await pause(db, problem);
    // A refusal to relay, or by policy, is no fault of this address, and the owner must hear of it.
    const isOfAddress = command === 'RCPT TO' && responseCode >= 500 && !/\b5\.7\.\d|relay/i.test(said);
    throw new NotSent(problem, { isFinal: !refusesAll && isOfAddress });
  });
  await resume(db);
  const putOff = rejectedErrors.flatMap(({ recipient, responseCode = 0 }) =>
    recipient && responseCode < 500 ? [recipient] : [],
  );
  if (putOff.length > 0) {
    stillOwed.set(id, putOff);
    throw new NotSent(`The mail server refused ${rejected.join(', ')} for now; the others got it.`);
  }
  stillOwed.delete(id);
  return rejected.length > 0 ? `The mail server refused ${rejected.join(', ')}; the others got it.` : null;
}
