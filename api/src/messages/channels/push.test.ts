import { afterAll, beforeAll, beforeEach, describe, expect, test } from '@jest/globals';
import { deskOf } from '../../testing/desk';
import { startPushService } from '../../testing/push-service';
import { useTestApi } from '../../testing/test-api';

const api = useTestApi();
const { enquire } = deskOf(api);
const phones = {};
let service, meera;

beforeAll(async () => {
  [service, meera] = [await startPushService(), await api.staff('counsellor', 'meera')];
  api.context.config.pushOrigin = service.origin;
});
afterAll(() => service.close());
beforeEach(async () => {
  for (const table of ['leads', 'jobs', 'devices']) await api.db.deleteFrom(table).execute();
  for (const [name, client] of Object.entries({ owner: api.owner, meera })) {
    phones[name] = service.subscribe((await client.get('/api/devices')).json().publicKey);
    await client.post('/api/devices', { name: 'A phone', ...phones[name].subscription });
  }
});

const titles = ({ pushes }) => pushes.map(({ title }) => title);

describe('pushes under Notifications', () => {
  const pushHealth = async () =>
    (await api.owner.get('/api/notifications')).json().find(({ channel }) => channel === 'push');
  const pushes = async (which) =>
    (await api.owner.get('/api/deliveries')).json()[which].filter(({ channel }) => channel === 'push');

  test('are listed as mail is, and can be sent again', async () => {
    expect(await pushHealth()).toMatchObject({ state: 'untried', destination: '2 devices' });
    phones.meera.status = 503;
    await enquire();
    await api.runJobs();
    expect([await pushHealth(), await pushes('unsent'), await pushes('sent')]).toMatchObject([
      { state: 'failing', failing: 1, problem: 'The push service answered 503.' },
      [{ to: 'meera', name: 'Asha', state: 'waiting' }],
      [{ to: 'admin' }],
    ]);

    phones.meera.status = 201;
    await api.owner.post('/api/notifications/push/send-again');
    await api.owner.post(`/api/deliveries/${(await pushes('sent'))[0].id}/send-again`);
    await api.runJobs();
    expect([phones.owner.pushes.length, phones.meera.pushes.length]).toEqual([2, 1]);
    expect(await pushHealth()).toMatchObject({ state: 'working', failing: 0, problem: null });
  });

  test('are not called sent when the only device refused them for good', async () => {
    phones.meera.status = 403;
    await enquire();
    await api.runJobs();
    expect([await pushHealth(), await pushes('sent')]).toMatchObject([
      { state: 'failing', problem: 'The push service answered 403.' },
      [{ to: 'admin' }],
    ]);
  });

  test("are tested on the caller's own devices, and are off without any", async () => {
    expect((await api.owner.post('/api/notifications/push/test')).json()).toEqual({
      sent: true,
      problem: null,
    });
    expect([titles(phones.owner), titles(phones.meera)]).toEqual([['Pushes work'], []]);
    await api.db.deleteFrom('devices').execute();
    expect((await api.owner.post('/api/notifications/push/test')).statusCode).toBe(409);
    expect(await pushHealth()).toMatchObject({ state: 'off', destination: null });
  });
});
