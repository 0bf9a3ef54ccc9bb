import { describe, expect, test } from '@jest/globals';
import { startApi } from '../../start-api';
import { openServerPool } from '../../platform/db/server-pool';
import { demosOf, useDemoMail } from '../../testing/demos';
import { deskOf, newPhone } from '../../testing/desk';
import { useTestApi } from '../../testing/test-api';

const api = useTestApi({ rateLimits: false });
const mailsTo = useDemoMail(api);
const { addClass, editClass, book, patch, post, read, roster, statuses, day } = demosOf(api);
const { enquire, change } = deskOf(api);
const subjectsOf = async (name) => (await mailsTo(name)).map(({ subject }) => subject.split(':')[0]);
const placesOf = async ({ id }) => (await read('/api/site')).lists.events.find((one) => one.id === id).places;

describe('places', () => {
  test('a class never overfills, whichever replica each visitor reaches', async () => {
    const { config } = api.context;
    const pool = config.databaseUrl && openServerPool(config.databaseUrl, () => {});
    const second = pool ? await startApi({ config, pool, bundledReleases: [], watchJobs: false }) : undefined;
    const apps = [api.app, second?.app ?? api.app];
    const [event, other] = [await addClass({ capacity: 5 }), await addClass({}, 6)];
    const movers = [await book(other, 'Mover'), await book(other, 'Shaker')];
    const send = (at, url, payload) => apps[at % 2].inject({ method: 'POST', url, payload });
    const rush = (from) =>
      Array.from({ length: 15 }, (_, at) =>
        send(at, '/api/enquiries', { name: `P${from + at}`, phone: newPhone(), eventId: event.id }),
      );
    const answers = await Promise.all([
      ...rush(0),
      ...movers.map(({ path }, at) => send(at, path, { eventId: event.id })),
    ]);
    const before = await roster(event);
    const leavers = before.filter(({ status }) => status === 'booked').slice(0, 3);
    answers.push(
      ...(await Promise.all([
        ...rush(15),
        ...leavers.map(({ bookingUrl }, at) =>
          send(at, new URL(bookingUrl).pathname, { status: 'cancelled' }),
        ),
      ])),
    );
    await second?.close();

    expect(answers.filter(({ statusCode }) => statusCode !== 201 && statusCode !== 303)).toEqual([]);
    const staying = (await roster(event)).filter(({ status }) => status !== 'cancelled');
    expect(staying.map(({ status }) => status)).toEqual([
      ...Array(5).fill('booked'),
      ...Array(24).fill('waiting'),
    ]);
    expect(staying.slice(0, 14).map(({ id }) => id)).toEqual(before.slice(3).map(({ id }) => id));
  });

  test('a freed place goes to the first who waits, who is told once', async () => {
    const event = await addClass({ capacity: 1 });
    const [asha] = [await book(event, 'Asha'), await book(event, 'Bina'), await book(event, 'Chetan')];
    expect(await subjectsOf('Bina')).toEqual(['You are on the waiting list']);
    for (const _ of [1, 2]) expect((await post(asha.path, { status: 'cancelled' })).statusCode).toBe(303);
    expect(await statuses(event)).toEqual(['Asha cancelled', 'Bina booked', 'Chetan waiting']);
    expect(await subjectsOf('Bina')).toEqual([
      'You are on the waiting list',
      'A place has come free, and it is yours',
    ]);
    expect((await roster(event))[1].toTell).toBeNull();
    expect((await patch(asha, { status: 'booked' })).json().message).toMatch(/full/);
  });

  test('someone who gets a place and cannot be mailed is listed to be told', async () => {
    const event = await addClass({ capacity: 1 });
    await book(event, 'Asha');
    await book(event, 'Bina', { email: '' });
    await book(event, 'Nobody');
    await editClass(event, { capacity: 3 });
    await mailsTo('Nobody');
    expect((await roster(event)).map(({ status, toTell }) => [status, toTell])).toEqual([
      ['booked', null],
      ['booked', 'place'],
      ['booked', 'place'],
    ]);
    expect((await editClass(event, { capacity: 2 })).json().fields.capacity).toMatch(/3 people have a place/);
  });

  test('pages are made again only when a class fills or has room again', async () => {
    const event = await addClass({ capacity: 2 });
    const { version } = await read('/api/site');
    const asha = await book(event, 'Asha');
    expect([(await read('/api/site')).version, await placesOf(event)]).toEqual([version, 'free']);
    await book(event, 'Bina');
    const full = (await read('/api/site')).version;
    expect([full === version, await placesOf(event)]).toEqual([false, 'full']);
    await api.owner.delete(`/api/leads/${asha.leadId}`);
    expect([(await read('/api/site')).version === full, await placesOf(event)]).toEqual([false, 'free']);
  });

  test('a class that is over, binned or unknown is refused by name, and nothing is stored', async () => {
    const [over, binned] = [await addClass({ time: '00:00' }, 0), await addClass()];
    await api.owner.delete(`/api/lists/events/${binned.id}`);
    const batch = (await read('/api/lists')).batches[0];
    for (const eventId of [over.id, binned.id, batch.id, 2_000_000, 'soon', -1]) {
      const sent = await api.visitor.post('/api/enquiries', { name: 'Asha', phone: newPhone(), eventId });
      expect([sent.statusCode, Object.keys(sent.json().fields)]).toEqual([400, ['eventId']]);
    }
    expect([(await read('/api/leads?view=all')).total, await placesOf(over)]).toEqual([0, undefined]);
    expect((await enquire({ eventId: 'none' })).extra).toEqual({});
    expect((await editClass(over, { time: '25:00' })).json().fields.time).toMatch(/16:30/);
  });

  test('one person takes one place, and only their own sending gets the link that changes it', async () => {
    const event = await addClass({ capacity: 5 });
    const filling = { name: 'Asha', phone: newPhone(), eventId: event.id, key: 'one' };
    const [first, repeat, second] = [
      (await api.visitor.post('/api/enquiries', filling)).json(),
      (await api.visitor.post('/api/enquiries', filling)).json(),
      (await api.visitor.post('/api/enquiries', { ...filling, key: 'two', message: 'Again' })).json(),
    ];
    expect(repeat).toEqual(first);
    const { pathname } = new URL(second.bookingUrl);
    const page = (await api.visitor.get(pathname)).body;
    expect(page).toContain('You had already booked');
    expect(page).not.toContain(first.bookingUrl.slice(-32));
    expect((await post(pathname, { status: 'cancelled' })).statusCode).toBe(403);
    expect(await statuses(event)).toEqual(['Asha booked']);
  });

  test('a weekly class is repeated once, however often that is asked', async () => {
    const event = await addClass({ capacity: 12 }, -9);
    const repeat = async (weeks) =>
      (await api.owner.post(`/api/events/${event.id}/repeat`, { weeks })).json();
    expect((await repeat(2)).items).toMatchObject([
      { date: await day(5), time: '16:30', capacity: 12, isDemo: true },
      { date: await day(12) },
    ]);
    expect((await repeat(3)).items).toMatchObject([{ date: await day(19) }]);
    expect((await repeat(27)).fields.weeks).toMatch(/26/);
  });
});

describe('the visitor', () => {
  test('is mailed one confirmation, with a calendar file in which their words stay text', async () => {
    await api.owner.put('/api/acknowledgement', { ...(await read('/api/acknowledgement')), isOn: true });
    const event = await addClass({ title: `Demo; <b>a, b</b> ${'हिंदी '.repeat(20)}` });
    const asha = await book(event, 'Asha');
    const [mail, ...more] = await mailsTo('Asha');
    await api.owner.put('/api/acknowledgement', { ...(await read('/api/acknowledgement')), isOn: false });
    expect([more, mail.attachments[0].contentType]).toEqual([[], 'text/calendar']);
    expect(mail.text).toContain(asha.bookingUrl);
    expect(mail.text).not.toContain('Asha');

    const { body } = await api.visitor.get(`${asha.path}/class.ics`);
    expect(body).toContain(`DTSTART:${event.date.replaceAll('-', '')}T110000Z\r\n`);
    expect(body.replaceAll('\r\n ', '')).toContain('SUMMARY:Demo\\; <b>a\\, b</b> हिंदी हिंदी');
    expect(Math.max(...body.split('\r\n').map((line) => Buffer.byteLength(line)))).toBeLessThanOrEqual(75);
    const page = await api.visitor.get(asha.path);
    expect([page.headers['cache-control'], /<b>|<script|Asha/.test(page.body)]).toEqual(['no-store', false]);
    expect((await api.visitor.get(asha.path.slice(0, -1))).statusCode).toBe(404);
  });

  test('moves in their own language, and is not mailed what is no longer true', async () => {
    const [first, second] = [await addClass(), await addClass({ title: 'Second' }, 12)];
    const asha = await book(first, 'Asha', { pageLanguage: 'hi' });
    expect((await api.visitor.get(asha.path)).body).toContain('आपकी सीट बुक हो गई है');
    await post(asha.path, { eventId: second.id });
    expect([await statuses(first), await statuses(second)]).toEqual([[], ['Asha booked']]);
    expect((await mailsTo('Asha')).map(({ text }) => text.includes('Second'))).toEqual([true]);
    expect((await post(asha.path, { status: 'came' })).statusCode).toBe(400);
  });

  test('cannot be used to flood an inbox', async () => {
    const event = await addClass();
    for (let at = 0; at < 7; at++) await book(event, `Robot${at}`, { email: `victim+${at}@example.com` });
    const sent = await api.db.selectFrom('bookingMessages').select('messageId').execute();
    expect(sent).toHaveLength(5);
  });
});

describe('a class that changes', () => {
  test('lists its people until they are told, or the change is undone', async () => {
    const event = await addClass({ capacity: 1 });
    const [asha, bina] = [await book(event, 'Asha'), await book(event, 'Bina')];
    await mailsTo('Asha');
    const news = async () => (await roster(event)).map(({ toTell }) => toTell);
    await editClass(event, { title: 'Another name' });
    expect(await news()).toEqual([null, null]);
    await editClass(event, { time: '18:00' });
    expect(await news()).toEqual(['moved', 'moved']);
    const told = await api.owner.post(`/api/bookings/${asha.id}/tell`, { channel: 'whatsapp' });
    expect(decodeURIComponent(told.json().whatsappUrl)).toMatch(/has changed[^]*6:00 pm/);
    await editClass(event, {});
    expect(await news()).toEqual(['moved', null]);

    await api.owner.delete(`/api/lists/events/${event.id}`);
    expect(await news()).toEqual(['cancelled', 'cancelled']);
    await api.owner.post(`/api/bookings/${bina.id}/tell`, { channel: 'call' });
    await api.owner.delete(`/api/lists/events/bin/${event.id}`);
    expect((await read(`/api/bookings?leadId=${asha.leadId}`)).items).toMatchObject([
      { eventId: null, toTell: 'cancelled' },
    ]);
    expect((await read(`/api/bookings?leadId=${bina.leadId}`)).items).toMatchObject([{ toTell: null }]);
    expect((await api.visitor.get(asha.path)).body).toContain('this class is cancelled');
    expect(await subjectsOf('Asha')).toEqual(['Your place is booked']);
  });
});

describe('a booking follows its lead', () => {
  test('into Spam, where it holds no place, and back', async () => {
    const event = await addClass({ capacity: 1 });
    const trapped = { name: 'Robot', phone: newPhone(), eventId: event.id, website: 'x' };
    expect(Object.keys((await api.visitor.post('/api/enquiries', trapped)).json())).toEqual(['id']);
    const asha = await book(event, 'Asha');
    await book(event, 'Bina');
    await api.owner.post('/api/leads/spam', { ids: [asha.leadId] });
    expect([await statuses(event), (await api.visitor.get(asha.path)).statusCode]).toEqual([
      ['Bina booked'],
      404,
    ]);
    await api.owner.post(`/api/enquiries/${asha.enquiryId}/restore`);
    expect(await statuses(event)).toEqual(['Asha waiting', 'Bina booked']);
  });

  test('through a merge and its undo, and out with its enquiry', async () => {
    const event = await addClass();
    const other = await enquire({ name: 'Bina' });
    const asha = await book(event, 'Asha');
    const leadIds = async () => (await roster(event)).map(({ leadId }) => leadId);
    await api.owner.post(`/api/leads/${other.leadId}/merge`, { otherId: asha.leadId });
    expect(await leadIds()).toEqual([other.leadId]);
    await api.owner.post(`/api/leads/${other.leadId}/unmerge`, { otherId: asha.leadId });
    expect(await leadIds()).toEqual([asha.leadId]);

    const sister = await book(event, 'Bina', { phone: other.phone });
    await api.owner.post(`/api/enquiries/${sister.enquiryId}/split`);
    expect(new Set([...(await leadIds()), other.leadId]).size).toBe(3);
  });

  test('into their export, and is erased with them', async () => {
    const event = await addClass({ capacity: 1 });
    const asha = await book(event, 'Asha');
    await book(event, 'Bina');
    const held = await read(`/api/leads/${asha.leadId}/export`);
    expect(held.bookings).toMatchObject([{ status: 'booked', event: { date: event.date } }]);
    await api.owner.delete(`/api/leads/${asha.leadId}`);
    expect([await statuses(event), (await api.visitor.get(asha.path)).statusCode]).toEqual([
      ['Bina booked'],
      404,
    ]);
  });

  test('and is hidden from a counsellor who may not open the lead', async () => {
    const event = await addClass();
    const [asha, bina] = [await book(event, 'Asha'), await book(event, 'Bina')];
    await api.owner.patch('/api/desk', { counsellorsSeeAll: false });
    const counsellor = await api.staff('counsellor');
    await change(bina.leadId, { assigneeId: (await counsellor.get('/api/me')).json().id });
    const { items, event: seen } = (await counsellor.get(`/api/events/${event.id}/bookings`)).json();
    expect([items.map(({ name }) => name), seen.counts.booked]).toEqual([['Bina'], 2]);
    const refused = [
      await counsellor.patch(`/api/bookings/${asha.id}`, { status: 'cancelled' }),
      await counsellor.post(`/api/bookings/${asha.id}/tell`, { channel: 'whatsapp' }),
      await counsellor.post('/api/bookings', { leadId: asha.leadId, eventId: event.id }),
      await counsellor.get(`/api/bookings?leadId=${asha.leadId}`),
      await (await api.staff('editor')).get(`/api/events/${event.id}/bookings`),
    ];
    expect(refused.map(({ statusCode }) => statusCode)).toEqual([403, 403, 403, 403, 403]);
  });
});

test('Results counts who booked, who came, and who was then admitted', async () => {
  const event = await addClass({ time: '00:00', capacity: 3 }, 0);
  const people = [];
  for (const name of ['Asha', 'Bina', 'Chetan', 'Dev']) {
    const { leadId } = await enquire({ name });
    people.push((await api.owner.post('/api/bookings', { leadId, eventId: event.id })).json());
  }
  const [asha, bina, chetan, dev] = people;
  expect([dev.status, (await patch(dev, { status: 'came' })).statusCode]).toEqual(['waiting', 409]);
  for (const [who, status] of [
    [asha, 'came'],
    [bina, 'came'],
    [chetan, 'absent'],
    [dev, 'came'],
  ])
    expect((await patch(who, { status })).json().status).toBe(status);
  expect((await patch(chetan, { status: 'came' })).statusCode).toBe(409);
  for (const { leadId } of [asha, chetan]) await change(leadId, { status: 'won' });

  const counts = { booked: 4, came: 3, admitted: 1 };
  expect(await read('/api/results/demos')).toMatchObject({
    total: counts,
    items: [{ ...counts, eventId: event.id }],
  });
  await api.owner.delete(`/api/lists/events/${event.id}`);
  await api.owner.delete(`/api/lists/events/bin/${event.id}`);
  expect((await read('/api/results/demos')).total).toEqual(counts);
});
