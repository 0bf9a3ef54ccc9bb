import { beforeEach, describe, expect, test } from '@jest/globals';
import { momentOf } from '@parkota/api-contract/rules/wall-time';
import { sql } from 'kysely';
import { readWallTime } from '../../content/site/events';
import { readSettings } from '../../content/site/settings';
import { startApi } from '../../start-api';
import { useWhatsapp } from '../../testing/chats';
import { demosOf, useDemoMail } from '../../testing/demos';
import { deskOf } from '../../testing/desk';
import { clockOf } from '../../testing/desk-clock';
import { useTestApi } from '../../testing/test-api';
import { remindOfClasses } from './reminders';

const api = useTestApi({ rateLimits: false });
const mailsTo = useDemoMail(api);
const { addClass, editClass, book, patch, post, read, day } = demosOf(api);
const { enquire, change, read: readLead } = deskOf(api);
const chats = useWhatsapp(api);
const clock = clockOf(api);

const today = async () =>
  (await read('/api/today')).items.map(
    ({ lead, reason, booking }) => `${lead.name} ${reason} ${booking?.status}`,
  );
const outcome = async (leadId, name) =>
  (await api.owner.post(`/api/leads/${leadId}/outcome`, { outcome: name })).json().proposedFollowUpAt;
const at = async (ahead, time) =>
  momentOf(`${await day(ahead)}T${time}`, (await readSettings(api.db)).timeZone);
const sendBy = async (channels) =>
  api.owner.put('/api/plan', {
    ...(await read('/api/plan')),
    sendsMail: false,
    sendsWhatsapp: false,
    ...channels,
  });
const reminders = async (name) =>
  (await mailsTo(name)).filter(({ subject }) => subject.startsWith('A reminder'));

async function bookFromLead(event, name) {
  const { leadId } = await enquire({ name, email: `${name.toLowerCase()}@example.com` });
  return (await api.owner.post('/api/bookings', { leadId, eventId: event.id })).json();
}

/** The clock moves by its time zone, which comes round again, so the classes' days move by what is left over. */
async function pass(hours) {
  const wallTime = async () => Date.parse(`${await readWallTime(api.db)}Z`);
  const wanted = (await wallTime()) + hours * 3_600_000;
  await clock.pass(hours);
  const days = Math.round(((await wallTime()) - wanted) / 86_400_000);
  const moved = (column) =>
    `${column} = jsonb_set(${column}, '{date}', to_jsonb((${column} ->> 'date')::date + ${days}))`;
  const earlier = (column) => `${column} = ${column} - interval '${hours} hours'`;
  for (const statement of [
    `update list_items set ${moved('fields')} where list = 'events'`,
    `update bookings set ${moved('told')}, ${earlier('told_at')}`,
    `update booking_messages set ${moved('told')}, ${earlier('expires_at')}`,
  ])
    await sql.raw(statement).execute(api.db);
}

/** Two processes at once, of which one knows nothing of what went before. */
async function workAfterRestart() {
  const pool = { ...api.pool, end: async () => {} };
  const again = await startApi({ config: api.context.config, pool, bundledReleases: [], watchJobs: false });
  await Promise.all([again, api].map(({ context }) => remindOfClasses.run(context, {})));
  await again.close();
}

beforeEach(async () => {
  await clock.begin(11);
  await sendBy({});
});

describe('a booking is a next step', () => {
  test('"Demo booked" proposes the class that was chosen, and no other outcome looks past it', async () => {
    const asha = await book(await addClass({}, 1), 'Asha');
    expect(await today()).toEqual(['Asha new booked']);
    for (const name of ['demo-booked', 'interested'])
      expect(await outcome(asha.leadId, name)).toBe(await at(1, '16:30'));
    expect(await readLead(asha.leadId)).toMatchObject({ plan: null, followUpAt: null, isQuiet: false });
    expect(await today()).toEqual([]);
  });

  test('it stops the plan, and giving it up brings a follow-up', async () => {
    const event = await addClass();
    const { leadId } = await enquire();
    await outcome(leadId, 'no-answer');
    expect((await readLead(leadId)).plan).not.toBeNull();
    const { bookingUrl } = (await api.owner.post('/api/bookings', { leadId, eventId: event.id })).json();
    expect(await readLead(leadId)).toMatchObject({ status: 'qualified', plan: null, isQuiet: false });
    expect((await read('/api/today')).quiet).toBe(0);
    await post(new URL(bookingUrl).pathname, { status: 'cancelled' });
    expect((await readLead(leadId)).followUpAt).toBe(await at(1, '09:00'));
    await post(new URL(bookingUrl).pathname, { eventId: event.id });
    expect((await readLead(leadId)).followUpAt).toBeNull();
  });

  test('who came is called after the class, who did not is offered another, and a tick can be taken back', async () => {
    const [event, next] = [await addClass({ time: '15:00' }, 0), await addClass({}, 7)];
    const [asha, bina] = [await bookFromLead(event, 'Asha'), await bookFromLead(event, 'Bina')];
    expect(await today()).toEqual(['Asha demo booked', 'Bina demo booked']);
    expect((await read('/api/today/figures')).total.demos).toBe(2);
    await patch(asha, { status: 'absent' });
    await patch(asha, { status: 'came' });
    await patch(bina, { status: 'came' });
    await patch(bina, { status: 'booked' });
    expect((await readLead(bina.leadId)).followUpAt).toBeNull();
    await patch(bina, { status: 'absent' });
    expect([(await readLead(asha.leadId)).followUpAt, (await readLead(bina.leadId)).followUpAt]).toEqual([
      await at(0, '16:00'),
      await at(1, '09:00'),
    ]);
    await pass(24);
    expect(await today()).toEqual(['Asha follow-up came', 'Bina follow-up absent']);
    expect((await patch(bina, { eventId: next.id })).json().id).not.toBe(bina.id);
    expect(await today()).toEqual(['Asha follow-up came']);
  });

  test('the people of a class that is moved or cancelled are in Today until they are told', async () => {
    const event = await addClass();
    const asha = await bookFromLead(event, 'Asha');
    const tell = () => api.owner.post(`/api/bookings/${asha.id}/tell`, { channel: 'whatsapp' });
    await editClass(event, { location: 'Online' });
    expect(await today()).toEqual(['Asha demo booked']);
    await tell();
    expect([await today(), (await readLead(asha.leadId)).plan]).toEqual([[], null]);
    await api.owner.delete(`/api/lists/events/${event.id}`);
    expect(await today()).toEqual(['Asha demo booked']);
    await tell();
    expect([await today(), (await readLead(asha.leadId)).followUpAt]).toEqual([[], await at(1, '09:00')]);
  });

  test('a class leaves the site as it begins', async () => {
    const { id } = await addClass({ time: '14:00' }, 0);
    const placesOf = async () => (await read('/api/site')).lists.events.find((one) => one.id === id).places;
    expect(await placesOf()).toBe('free');
    await pass(3);
    expect(await placesOf()).toBeUndefined();
  });
});

describe('a reminder', () => {
  test('waits in Today for staff while nothing is sent by itself', async () => {
    const event = await addClass({}, 2);
    const [asha, bina] = [await bookFromLead(event, 'Asha'), await bookFromLead(event, 'Bina')];
    await pass(24);
    await workAfterRestart();
    expect([await reminders('Asha'), await today()]).toEqual([[], ['Asha demo booked', 'Bina demo booked']]);
    await api.owner.post(`/api/bookings/${asha.id}/tell`, { channel: 'email' });
    await outcome(bina.leadId, 'demo-booked');
    expect([(await reminders('Asha')).length, await today()]).toEqual([1, []]);
  });

  test('goes by itself once, in desk hours and with consent, through midnight, restarts and two replicas', async () => {
    await sendBy({ sendsMail: true });
    const event = await addClass({}, 2);
    await bookFromLead(event, 'Asha');
    await change((await bookFromLead(event, 'Bina')).leadId, { doNotContact: true });
    await bookFromLead(event, 'Chetan');
    await mailsTo('Chetan');
    await api.db
      .updateTable('mailRecipients')
      .set({ isStopped: true })
      .where('address', '=', 'chetan@example.com')
      .execute();
    for (const hours of [0, 14]) {
      await pass(hours);
      await workAfterRestart();
      expect(await reminders('Asha')).toEqual([]);
    }

    // It is queued in the afternoon, and the server is down until the desk has closed.
    await pass(14);
    await workAfterRestart();
    await pass(6);
    expect(await reminders('Asha')).toEqual([]);
    for (const hours of [13, 1, 24]) {
      await pass(hours);
      await workAfterRestart();
      expect(await reminders('Asha')).toHaveLength(1);
    }
    expect([await reminders('Bina'), await reminders('Chetan')]).toEqual([[], []]);
  });

  test('that the mail server refuses goes back to staff, and is not tried again', async () => {
    await sendBy({ sendsMail: true });
    await bookFromLead(await addClass({}, 2), 'Nobody');
    await pass(24);
    for (const _ of [1, 2]) await remindOfClasses.run(api.context, {}).then(() => mailsTo('Nobody'));
    const tried = await api.db
      .selectFrom('messages')
      .select('status')
      .where('subject', 'like', 'A reminder%')
      .execute();
    expect([tried, await today()]).toEqual([[{ status: 'failed' }], ['Nobody demo booked']]);
  });

  test('goes by WhatsApp once, and only into a chat that they have opened within a day', async () => {
    await sendBy({ sendsWhatsapp: true });
    const event = await addClass({}, 2);
    const [asha] = [await bookFromLead(event, 'Asha'), await bookFromLead(event, 'Bina')];
    await mailsTo('Asha');
    await pass(24);
    await chats.hear({ from: asha.phone, text: 'Where is it?' });
    for (const _ of [1, 2]) await workAfterRestart().then(() => mailsTo('Asha'));
    expect(chats.meta.sent).toHaveLength(1);
    expect(await chats.last(asha.leadId)).toMatchObject({
      status: 'sent',
      text: expect.stringContaining('A reminder'),
    });
    expect(await today()).toEqual(['Asha waiting booked', 'Bina demo booked']);
  });

  test('is due on the last day that the desk is open', async () => {
    const event = await addClass({ time: '09:00' }, 3);
    await bookFromLead(event, 'Asha');
    await pass(24);
    const tomorrow = new Date(await day(1)).getUTCDay();
    const days = [0, 1, 2, 3, 4, 5, 6].filter((one) => one !== tomorrow);
    expect(await today()).toEqual([]);
    await api.owner.patch('/api/desk', {
      hours: days.map((one) => ({ day: one, opens: '09:00', closes: '19:00' })),
    });
    expect(await today()).toEqual(['Asha demo booked']);
  });
});
