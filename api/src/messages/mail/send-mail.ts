import { unescape } from 'node:querystring';
import { domainToASCII } from 'node:url';
import { readSettings } from '../../content/site/settings';
import type { MailConfig } from '../../platform/config';
import type { Context } from '../../platform/context';
import type { Db } from '../../platform/db/schema';
import { Postponed } from '../../platform/jobs/job';
import type { Lane } from '../channel';
import { NotSent } from '../outcome';
import { blockOf, BLOCKS, type SmtpError } from './blocks';
import { gapSecondsOf, readPace, takeTurn } from './pace';
import { pause, readPause, resume, takeTry } from './pause';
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
  /** Unless given, those of a mail that no person wrote. */
  headers?: Record<string, string | { prepared: true; value: string }>;
}

const CAUSES: Record<string, string> = {
  EENVELOPE: "The mail server refused the sender's or the recipient's address",
  EMESSAGE: 'The mail server refused the mail',
  ETIMEDOUT: 'The mail server did not answer in time',
  ETLS: 'The mail server offers no encryption on this port',
};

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

/** Pauses mail if the provider has refused the account, and not just this mail. */
async function explain(db: Db, { smtpUrl, from }: MailConfig, error: SmtpError): Promise<NotSent> {
  const { code = '', command, responseCode = 0, message: said } = error;
  const answer = withoutPassword(said, smtpUrl).replaceAll('\0', '').slice(0, 340);
  const block = blockOf(error, from.address);
  if (block) {
    const problem = `${BLOCKS[block].words} (${answer}).`;
    const seconds = await pause(db, block, problem);
    // Another mail gets the next try, in case the fault lay with this one after all.
    return new NotSent(problem, { waitSeconds: block === 'login' ? seconds : seconds + 60 });
  }
  // A refusal to relay, or by policy, is no fault of this address, and the owner must hear of it.
  const isFinal = command === 'RCPT TO' && responseCode >= 500 && !/\b5\.7\.\d|relay/i.test(said);
  return new NotSent(`${CAUSES[code] ?? 'The mail server could not be reached'} (${answer}).`, { isFinal });
}

/**
 * Throws, in words for the owner, unless the server took it and put no recipient off until later. Resolves to a
 * remark when it refused some for good. Every attempt has the same Message-ID, by which a mailbox can drop a second copy.
 */
export async function sendMail(
  context: Context,
  id: string,
  mail: Mail,
  lane: Lane = 'usual',
): Promise<string | null> {
  const { db } = context;
  const account = await readMail(context);
  if (!account) throw new NotSent('Mail is off: it has not been set up.');
  const { smtpUrl, from, to } = account;
  const pace = lane === 'usual' ? undefined : await readPace(db, smtpUrl);
  if (pace && !(await takeTurn(db, pace, lane))) throw new Postponed(1);
  const paused = await readPause(db, lane !== 'usual');
  if (paused && !(await takeTry(db, paused))) throw new NotSent(paused.reason, { waitSeconds: 1 });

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
  const { rejected, rejectedErrors = [] } = await withTransport(
    smtpUrl,
    pace ? gapSecondsOf(pace) : false,
    (transport) => transport.sendMail(message),
  ).catch(async (error: SmtpError) => {
    throw await explain(db, account, error);
  });
  // One that left before the pause began says nothing of it.
  if (paused) await resume(db);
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
