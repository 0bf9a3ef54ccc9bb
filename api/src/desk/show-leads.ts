import type { Lead } from '@parkota/api-contract';
import { toLead, type ShownRow } from '../leads/show';
import { readStops } from '../messages/to-leads/recipients';
import { stoppedOffersAmong } from '../messages/whatsapp/stops';
import type { Db } from '../platform/db/schema';

const emailsOf = ({ contacts }: ShownRow): string[] => contacts.filter((one) => one.includes('@'));

/** Gives what shows any of these rows as a lead. Who has unsubscribed is read once for them all. */
export async function prepareToShow(db: Db, rows: ShownRow[]): Promise<(row: ShownRow) => Lead> {
  const emails = rows.flatMap(emailsOf);
  const isStopped = emails.length > 0 ? await readStops(db, emails) : () => false;
  const stopped = await stoppedOffersAmong(
    db,
    rows.map(({ id }) => id),
  );
  return (row) => ({ ...toLead(row), hasUnsubscribed: stopped.has(row.id) || emailsOf(row).some(isStopped) });
}
