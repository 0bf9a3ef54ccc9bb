import type { ChannelName } from '@parkota/api-contract';
import type { Db } from '../platform/db/schema';
import type { Jobs } from '../platform/jobs/jobs';
import { CHANNELS } from './channels';
import { oneLine } from './mail/mail-text';
import { queueDeliveries } from './queue';
import { listStaff, waysToOwners, waysToReach } from './staff';

export interface News {
  /** The owner is told once for each key, however many replicas ask: put the day or the version in it. */
  key: string;
  /** The mail's subject, and all that the push shows. */
  title: string;
  /** Plain text. Erasure does not reach it, so it holds no personal detail. */
  text?: string;
  /** Where in the admin to look. */
  path?: string;
  /** Also stands on the Leads page until it is dismissed. */
  isTrouble?: boolean;
  /** The channel whose failure it tells of. */
  notBy?: ChannelName;
  /** Whom it concerns. They are told in the owner's place, if they can be reached. */
  accountId?: number;
}

/** By mail, by push and in a line of the admin. Given a transaction, it is committed or undone with it. */
export async function tellOwner(db: Db, jobs: Jobs, news: News): Promise<void> {
  if (!db.isTransaction) return db.transaction().execute((transaction) => tellOwner(transaction, jobs, news));
  const { key, title, text = '', path = '/admin/notifications', isTrouble = false } = news;
  const added = await db
    .insertInto('notices')
    .values({ key, title: oneLine(title), text: text.replaceAll('\0', ''), path, isTrouble })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!added) return undefined;
  const staff = await listStaff(db);
  const channels = Object.values(CHANNELS).filter(({ name }) => name !== news.notBy);
  const own = staff.filter(({ id }) => id === news.accountId).flatMap((one) => waysToReach(one, channels));
  const ways = own.length > 0 ? own : waysToOwners(staff, channels);
  await queueDeliveries(
    db,
    jobs,
    ways.map((way) => ({ ...way, kind: 'notice', noticeId: added.id })),
  );
  return undefined;
}
