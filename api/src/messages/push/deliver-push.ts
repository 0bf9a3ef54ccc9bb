import { cutText } from '@parkota/api-contract/rules/cut-text';
import type { Context } from '../../platform/context';
import type { Db } from '../../platform/db/schema';
import { firstNameOf } from '../first-name';
import { oneLine } from '../mail/mail-text';
import type { Outcome } from '../outcome';
import { countAlerts, headingOf, readAlerts, viewOf } from '../read-alerts';
import type { StoredDelivery } from '../tables';
import { devicesOf, sendPush, type Push } from './send-push';

const STALE_MS = 3_600_000;

/** Anyone can read a locked screen, so it shows no more of a person than a first name and a topic. */
async function pushOf(db: Db, delivery: StoredDelivery): Promise<Push | undefined> {
  const { id, kind, noticeId } = delivery;
  if (noticeId) {
    const notice = await db.selectFrom('notices').selectAll().where('id', '=', noticeId).executeTakeFirst();
    return notice && { title: cutText(notice.title, 200), body: '', path: notice.path, tag: id };
  }
  const alerts = await readAlerts(db, delivery);
  const [first] = alerts;
  if (!first) return undefined;
  if (kind === 'summary') return { title: countAlerts(alerts), body: '', path: viewOf(alerts), tag: id };
  // A topic may be a subject line that the visitor typed.
  const topic = oneLine(first.topic ?? '')
    .split(' ')
    .map((word) => (word.includes('@') ? '…' : word))
    .join(' ')
    .replace(/\+?\d(?:[ -]?\d){7,}/g, '…');
  return {
    title: [headingOf(first), firstNameOf(first.name)].filter(Boolean).join(': '),
    body: cutText(topic, 100),
    path: `/admin?lead=${first.leadId}`,
    tag: `lead-${first.leadId}`,
  };
}

/** To each of one person's devices that does not have it yet. After an hour it is no longer news. */
export async function deliverPush(context: Context, delivery: StoredDelivery): Promise<Outcome | undefined> {
  const { db } = context;
  const { id, accountId, reached, attempts, createdAt } = delivery;
  if (attempts > 0 && Date.now() - createdAt.getTime() > STALE_MS) return undefined;
  const push = await pushOf(db, delivery);
  if (!push) return undefined;
  const devices = (await devicesOf(db, accountId)).filter((device) => !reached.includes(device.id));
  const outcomes = await Promise.all(
    devices.map(async (device) => ({ deviceId: device.id, ...(await sendPush(context, device, push)) })),
  );
  const owed = outcomes.find(({ sent, isFinal }) => !sent && !isFinal);
  if (!owed) return { sent: true, problem: null };
  const done = outcomes.filter(({ sent, isFinal }) => sent || isFinal).map(({ deviceId }) => deviceId);
  await db
    .updateTable('deliveries')
    .set({ reached: [...reached, ...done] })
    .where('id', '=', id)
    .execute();
  return owed;
}
