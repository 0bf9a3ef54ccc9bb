import { randomUUID } from 'node:crypto';
import { runInNewContext } from 'node:vm';
import { afterAll, beforeAll, beforeEach, expect, test } from '@jest/globals';
import { deskOf } from '../../testing/desk';
import { startPushService } from '../../testing/push-service';
import { startMailServer } from '../../testing/receivers';
import { useTestApi } from '../../testing/test-api';

const api = useTestApi();
const { enquire } = deskOf(api);
let service, smtp, meera, publicKey, phone, device;

beforeAll(async () => {
  [service, smtp, meera] = [
    await startPushService(),
    await startMailServer(),
    await api.staff('counsellor', 'meera'),
  ];
  const desk = { name: '', address: 'desk@example.com' };
  Object.assign(api.context.config, {
    pushOrigin: service.origin,
    mail: { smtpUrl: smtp.url, from: desk, to: [desk] },
  });
  ({ publicKey } = (await meera.get('/api/devices')).json());
});
afterAll(() => Promise.all([service.close(), smtp.stop()]));
beforeEach(async () => {
  for (const table of ['leads', 'jobs', 'devices']) await api.db.deleteFrom(table).execute();
  smtp.mails = [];
  phone = service.subscribe(publicKey);
  device = (await meera.post('/api/devices', { name: 'Chrome on Android', ...phone.subscription })).json();
});

async function newLead() {
  await enquire();
  await api.runJobs();
  await api.runJobs();
}
const renew = async ({ subscription }, client = meera) =>
  (await client.put(`/api/devices/${device.id}`, subscription)).json().state;
const renewByKey = ({ subscription }, renewalKey = device.renewalKey) =>
  api.visitor.put('/api/app/subscription', { ...subscription, renewalKey });

test('the service worker renews a subscription that the browser replaced, with no login', async () => {
  const listeners = {};
  let fresh;
  runInNewContext((await api.visitor.get('/api/app/worker.js')).body, {
    addEventListener: (name, listener) => (listeners[name] = listener),
    caches: { match: async () => Response.json({ renewalKey: device.renewalKey, publicKey }) },
    registration: {
      pushManager: {
        subscribe: async ({ applicationServerKey }) => ({
          toJSON: () => ({
            ...(fresh = service.subscribe(applicationServerKey)).subscription,
            expirationTime: null,
          }),
        }),
      },
    },
    fetch: (url, request) => api.app.inject({ url, ...request }),
  });
  await new Promise((waitUntil) => listeners.pushsubscriptionchange({ waitUntil }));
  await newLead();
  expect([phone.pushes.length, fresh.pushes.length]).toEqual([0, 1]);
});

test.each([
  ['meera@example.com', 'meera@example.com'],
  [null, 'desk@example.com'],
])('with the email %s, word of an expiry goes once to %s, and the desk renews it', async (email, told) => {
  await meera.put('/api/me/email', { email });
  phone.status = 410;
  await newLead();
  await newLead();
  expect(smtp.mails.filter(({ subject }) => subject.startsWith('Pushes'))).toMatchObject([
    { subject: 'Pushes to meera have stopped on Chrome on Android', recipients: [told] },
  ]);
  expect((await meera.get('/api/devices')).json()).toMatchObject({ items: [], expired: [{ id: device.id }] });

  const fresh = service.subscribe(publicKey);
  expect([await renew(phone), await renew(fresh), await renew(fresh)]).toEqual(['expired', 'on', 'on']);
  await newLead();
  expect([fresh.pushes.length, (await meera.get('/api/devices')).json().expired]).toEqual([1, []]);
});

test("renewing takes no colleague's device, and goes only to a known service", async () => {
  const owners = service.subscribe(publicKey);
  await api.owner.post('/api/devices', { name: 'The same browser', ...owners.subscription });
  expect([await renew(owners), await renew(service.subscribe(publicKey), api.owner)]).toEqual([
    'taken',
    'off',
  ]);
  expect((await renewByKey(owners, randomUUID())).json()).toEqual({ state: 'off' });
  const unknown = { subscription: { ...phone.subscription, endpoint: 'not an address' } };
  expect((await renewByKey(unknown)).json().fields.endpoint).toContain('not known');
});

test('a device that was turned off, or whose password was changed, cannot renew itself', async () => {
  await api.owner.delete(`/api/devices/${device.id}`);
  expect((await renewByKey(phone)).json().state).toBe('off');
  device = (await meera.post('/api/devices', { name: 'Lost', ...phone.subscription })).json();
  await api.owner.patch(`/api/people/${(await meera.get('/api/me')).json().id}`, {
    password: 'a new password',
  });
  expect((await renewByKey(service.subscribe(publicKey))).json().state).toBe('off');
});
