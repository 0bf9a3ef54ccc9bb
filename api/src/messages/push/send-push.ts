import { asError } from '@parkota/api-contract/rules/errors';
import { sql, type SelectQueryBuilder } from 'kysely';
import { readSettings } from '../../content/site/settings';
import type { ApiConfig } from '../../platform/config';
import type { Context } from '../../platform/context';
import type { Db, Tables } from '../../platform/db/schema';
import { publish } from '../../platform/outbox/events';
import { NotSent, outcomeOf, type Outcome } from '../outcome';
import type { StoredDevice } from '../tables';

declare module '../../platform/outbox/events' {
  interface Events {
    /** A push service has ended a device's subscription. */
    'device-expired': { deviceId: number };
  }
}

/** What the service worker shows. A newer push takes the place of one with the same `tag`. */
export interface Push {
  title: string;
  body: string;
  path: string;
  tag: string;
}

export const TEST_PUSH: Push = {
  title: 'Pushes work',
  body: 'New leads will arrive like this.',
  path: '/admin',
  tag: 'test',
};

const TIMEOUT_MS = 5000;
/** How long the push service keeps it for a phone that is switched off. */
const KEEP_SECONDS = 24 * 3600;

/** Those of Chrome and its relatives, Firefox, Safari and Edge. */
const PUSH_HOSTS =
  /^((fcm|android)\.googleapis\.com|jmt\d+\.google\.com|([\w-]+\.)+(push\.services\.mozilla\.com|push\.apple\.com|notify\.windows\.com))$/;

// Loaded when first needed: many sites never push.
const library = (): Promise<typeof import('web-push')> => import('web-push');

/** The address comes from a browser, and the server must not be made to call just any. */
export function isPushService({ pushOrigin }: Pick<ApiConfig, 'pushOrigin'>, endpoint: string): boolean {
  const url = URL.parse(endpoint);
  if (!url || url.username || url.password) return false;
  return url.origin === pushOrigin || (url.protocol === 'https:' && PUSH_HOSTS.test(url.host));
}

/** The site's own pair, made at its first use. Every subscription is tied to it. */
export async function readPushKeys(db: Db): Promise<{ publicKey: string; privateKey: string }> {
  const stored = await db.selectFrom('secrets').select('value').where('name', '=', 'push').executeTakeFirst();
  if (stored) {
    const [publicKey = '', privateKey = ''] = stored.value.split(' ');
    return { publicKey, privateKey };
  }
  const { publicKey, privateKey } = (await library()).generateVAPIDKeys();
  await db
    .insertInto('secrets')
    .values({ name: 'push', value: `${publicKey} ${privateKey}` })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return readPushKeys(db);
}

/** The devices whose logins have not been ended, each with its account. */
export function keptDevices(db: Db): SelectQueryBuilder<Tables, 'devices' | 'accounts', object> {
  return db
    .selectFrom('devices')
    .innerJoin('accounts', (join) =>
      join
        .onRef('accounts.id', '=', 'accountId')
        .onRef('accounts.loginGeneration', '=', 'devices.loginGeneration'),
    );
}

export const liveDevices: typeof keptDevices = (db) => keptDevices(db).where('expiredAt', 'is', null);

/** Unless it was renewed while the push was on its way. */
function expire(db: Db, { id, endpoint }: StoredDevice): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    const expired = await transaction
      .updateTable('devices')
      .set({ expiredAt: sql`now()` })
      .where('id', '=', id)
      .where('endpoint', '=', endpoint)
      .where('expiredAt', 'is', null)
      .returning('id as deviceId')
      .execute();
    await publish(transaction, 'device-expired', expired);
  });
}

export function devicesOf(db: Db, accountId: number | null): Promise<StoredDevice[]> {
  return liveDevices(db)
    .selectAll('devices')
    .where('accountId', '=', accountId)
    .orderBy('devices.id')
    .execute();
}

async function post({ config, db }: Context, device: StoredDevice, push: Push): Promise<null> {
  const { endpoint, p256dh, auth } = device;
  if (!isPushService(config, endpoint))
    throw new NotSent('Its push service is not a known one.', { isFinal: true });
  const subject = config.siteUrl.startsWith('https:')
    ? config.siteUrl
    : `mailto:${(await readSettings(db)).email}`;
  const { headers, body } = (await library()).generateRequestDetails(
    { endpoint, keys: { p256dh, auth } },
    JSON.stringify(push),
    { TTL: KEEP_SECONDS, urgency: 'high', vapidDetails: { subject, ...(await readPushKeys(db)) } },
  );
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const response = await fetch(endpoint, { method: 'POST', headers, body, signal, redirect: 'manual' }).catch(
    ({ cause, name }: Error) => {
      throw new NotSent(`The push service could not be reached (${asError(cause ?? name).code ?? name}).`);
    },
  );
  await response.body?.cancel();
  const { ok, status } = response;
  if (ok) return null;
  if (status === 404 || status === 410) {
    await expire(db, device);
    throw new NotSent('This device no longer takes pushes. Turn them on again.', { isFinal: true });
  }
  throw new NotSent(`The push service answered ${status}.`, { isFinal: status < 500 && status !== 429 });
}

/** It is encrypted for that one device, so the push service cannot read it. */
export async function sendPush(context: Context, device: StoredDevice, push: Push): Promise<Outcome> {
  const outcome = await outcomeOf(post(context, device, push));
  await context.db
    .updateTable('devices')
    .set({ problem: outcome.problem, ...(outcome.sent && { lastSentAt: sql<Date>`now()` }) })
    .where('id', '=', device.id)
    .where('endpoint', '=', device.endpoint)
    .execute();
  return outcome;
}
