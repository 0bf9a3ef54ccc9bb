import type { Lead } from '@parkota/api-contract';
import { toLead, type ShownRow } from '../leads/show';
import { readStops } from '../messages/to-leads/recipients';
import { stoppedOffersAmong } from '../messages/whatsapp/stops';
import type { Db } from '../platform/db/schema';
import { readWaits } from './thread/waiting';

const emailsOf = ({ contacts }: ShownRow): string[] => contacts.filter((one) => one.includes('@'));

/** Gives what shows any of these rows as a lead. Who has unsubscribed, and who waits, is read once for them all. */
export async function prepareToShow(db: Db, rows: ShownRow[]): Promise<(row: ShownRow) => Lead> {
  const emails = rows.flatMap(emailsOf);
  const isStopped = emails.length > 0 ? await readStops(db, emails) : () => false;
  const ids = rows.map(({ id }) => id);
  const [stopped, waits] = [await stoppedOffersAmong(db, ids), await readWaits(db, ids)];
  return (row) => ({
    ...toLead(row),
    hasUnsubscribed: stopped.has(row.id) || emailsOf(row).some(isStopped),
    waitingSince: waits.get(row.id)?.toISOString() ?? null,
  });
}
