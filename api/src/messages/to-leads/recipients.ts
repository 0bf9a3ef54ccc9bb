import { sql, type SqlBool } from 'kysely';
import type { Db } from '../../platform/db/schema';

/** `A.sha+1@gmail.com` and `asha@gmail.com` are one inbox, so a limit or a stop on one holds for the other. */
export function mailboxOf(address: string): string {
  const [, local = '', domain = ''] = /^([^+@]*).*@(.*)$/.exec(address.toLowerCase()) ?? [];
  return /^g(oogle)?mail\.com$/.test(domain)
    ? `${local.replaceAll('.', '')}@gmail.com`
    : `${local}@${domain}`;
}

/** Says of any of these addresses whether its reader has asked for no more mail. */
export async function readStops(db: Db, addresses: string[]): Promise<(address: string) => boolean> {
  const stopped = await db
    .selectFrom('mailRecipients')
    .select('mailbox')
    .where(sql<SqlBool>`is_stopped and mailbox = any(${addresses.map(mailboxOf)}::text[])`)
    .execute();
  const mailboxes = new Set(stopped.map(({ mailbox }) => mailbox));
  return (address) => mailboxes.has(mailboxOf(address));
}
