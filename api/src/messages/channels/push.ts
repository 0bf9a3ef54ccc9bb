import { cutText } from '@parkota/api-contract/rules/cut-text';
import { sql, type SqlBool } from 'kysely';
import type { Context } from '../../platform/context';
import type { Db } from '../../platform/db/schema';
import { HttpError } from '../../platform/http/errors';
import type { Channel } from '../channel';
import { firstNameOf } from '../../leads/first-name';
import { oneLine } from '../mail/mail-text';
import type { Outcome } from '../outcome';
import { devicesOf, liveDevices, sendPush, TEST_PUSH, type Push } from '../push/send-push';
import { countAlerts, headingOf, readAlerts, viewOf } from '../read-alerts';
import type { StoredDelivery } from '../tables';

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
async function deliverPush(context: Context, delivery: StoredDelivery): Promise<Outcome | undefined> {
  const { db } = context;
  const { id, accountId, reached, attempts, createdAt } = delivery;
  if (attempts > 0 && Date.now() - createdAt.getTime() > STALE_MS) return undefined;
  const shown = await pushOf(db, delivery);
  if (!shown) return undefined;
  const devices = (await devicesOf(db, accountId)).filter((device) => !reached.includes(device.id));
  const outcomes = await Promise.all(
    devices.map(async (device) => ({ deviceId: device.id, ...(await sendPush(context, device, shown)) })),
  );
  const haveIt = [...reached, ...outcomes.filter(({ sent }) => sent).map(({ deviceId }) => deviceId)];
  const owed = outcomes.find(({ sent, isFinal }) => !sent && !isFinal);
  // A push that every device has refused for good was not sent. Each device shows its own reason.
  if (!owed) return haveIt.length > 0 ? { sent: true, problem: null } : undefined;
  await db.updateTable('deliveries').set({ reached: haveIt }).where('id', '=', id).execute();
  return owed;
}

export const push: Channel = {
  name: 'push',
  words: {
    title: 'Push',
    one: 'push',
    many: 'pushes',
    purpose: 'Each new lead, on the phone of whoever it is for.',
    whenOff: 'Everyone turns it on for themselves, under Account.',
  },
  jobTitles: { usual: "Sending notifications to staff's phones" },
  timeoutSeconds: 20,
  hasOneServer: false,
  isShortLived: true,
  reachesAccount: sql<SqlBool>`exists (
    select from devices where account_id = accounts.id and login_generation = accounts.login_generation and expired_at is null
  )`,
  send: deliverPush,

  isSetUp: async () => true,

  async describe({ db }) {
    const { count, ...latest } = await liveDevices(db)
      .select([
        sql<number>`count(*)`.as('count'),
        sql<string | null>`max(problem)`.as('problem'),
        sql<Date | null>`max(last_sent_at)`.as('lastSentAt'),
      ])
      .executeTakeFirstOrThrow();
    return { ...latest, destination: count > 0 ? `${count} ${count === 1 ? 'device' : 'devices'}` : null };
  },

  async sendTest(context, accountId) {
    const devices = await devicesOf(context.db, accountId);
    const outcomes = await Promise.all(devices.map((device) => sendPush(context, device, TEST_PUSH)));
    const outcome = outcomes.find(({ sent }) => !sent) ?? outcomes[0];
    if (outcome) return outcome;
    throw new HttpError(
      409,
      'A test goes to your own devices, and you have none. Turn pushes on under Account.',
    );
  },
};
