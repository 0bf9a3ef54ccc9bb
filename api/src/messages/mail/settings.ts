import { unescape } from 'node:querystring';
import type { MailChange, MailSettings } from '@parkota/api-contract';
import { isEmail } from '@parkota/api-contract/rules/enquiry';
import { isThisMachine } from '@parkota/api-contract/rules/mail-providers';
import { sql, type SqlBool } from 'kysely';
import addressparser from 'nodemailer/lib/addressparser';
import type { MailConfig } from '../../platform/config';
import type { Context } from '../../platform/context';
import type { Db } from '../../platform/db/schema';
import { invalid } from '../../platform/http/errors';
import type { MessageTables } from '../tables';
import { readPace } from './pace';

type Stored = Omit<MessageTables['mailSettings'], 'isOnly'>;

function smtpUrlOf({ host, port, username, password }: Stored): string {
  const login = username ? `${encodeURIComponent(username)}:${encodeURIComponent(password ?? '')}@` : '';
  // A relay on this machine seldom has a certificate of any worth.
  const options = isThisMachine(host) ? '?tls.rejectUnauthorized=false' : '';
  return `${port === 465 || port === 2465 ? 'smtps' : 'smtp'}://${login}${host}:${port}${options}`;
}

function mailboxOf(written: string): MailConfig['from'] | undefined {
  const [first, second] = addressparser(written, { flatten: true });
  return first && !second && isEmail(first.address)
    ? { name: first.name, address: first.address }
    : undefined;
}

const readStored = (db: Db): Promise<Stored | undefined> =>
  db.selectFrom('mailSettings').selectAll().executeTakeFirst();

/** The server's settings where it has them, else the owner's. Undefined while mail is off. */
export async function readMail({
  config,
  db,
}: Pick<Context, 'config' | 'db'>): Promise<MailConfig | undefined> {
  if (config.mail) return config.mail;
  const stored = await readStored(db);
  const from = stored && mailboxOf(stored.sender);
  if (!stored || !from) return undefined;
  return {
    smtpUrl: smtpUrlOf(stored),
    from,
    to: stored.recipients.map((address) => ({ name: '', address })),
  };
}

export function warningOf({ from, to }: MailConfig): string | null {
  return to.some(({ address }) => address.toLowerCase() === from.address.toLowerCase())
    ? `${from.address} both sends the mail and gets it. In Gmail, Reply then goes back to you and not to the visitor. Send from another address if you can.`
    : null;
}

export async function describeMail({ config, db }: Pick<Context, 'config' | 'db'>): Promise<MailSettings> {
  const mail = await readMail({ config, db });
  const url = mail && new URL(mail.smtpUrl);
  const { waiting } = await db
    .selectFrom('deliveries')
    .select(({ fn }) => fn.countAll<number>().as('waiting'))
    .where(
      sql<SqlBool>`channel = 'mail' and state = 'waiting' and message_id is not null and problem is null`,
    )
    .executeTakeFirstOrThrow();
  return {
    setBy: config.mail ? 'server' : mail ? 'owner' : null,
    host: url?.hostname ?? '',
    port: Number(url?.port) || (url?.protocol === 'smtps:' ? 465 : 587),
    username: unescape(url?.username ?? ''),
    hasPassword: Boolean(url?.password),
    from: (config.mail ? mail?.from.address : (await readStored(db))?.sender) ?? '',
    to: mail?.to.map(({ address }) => address) ?? [],
    warning: mail ? warningOf(mail) : null,
    pace: await readPace(db, mail?.smtpUrl),
    waiting,
  };
}

export async function saveMail(
  transaction: Db,
  { host, port, from, to, ...login }: MailChange,
): Promise<void> {
  const username = login.username || null;
  const sender = from || (username && isEmail(username) ? username : '');
  if (!mailboxOf(sender)) throw invalid({ from: 'Enter the one address that mail is sent from' });
  // Whoever could point the stored password at another server could read it there.
  const stored = await readStored(transaction);
  const kept = stored?.host === host && stored.username === username ? stored.password : null;
  const password = username && (login.password || kept);
  if (username && !password) throw invalid({ password: 'Enter the password for this server and username' });
  const values = { host, port, username, password, sender, recipients: [...new Set(to)] };
  await transaction
    .insertInto('mailSettings')
    .values(values)
    .onConflict((conflict) => conflict.column('isOnly').doUpdateSet(values))
    .execute();
}
