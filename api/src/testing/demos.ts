// What the tests of demo classes do again and again.
import { afterAll, beforeAll, beforeEach, expect } from '@jest/globals';
import { addDays } from '@parkota/api-contract/rules/days';
import { readWallTime } from '../content/site/events';
import { newPhone } from './desk';
import { startMailServer } from './receivers';

export function demosOf(api) {
  const read = async (path) => (await api.owner.get(path)).json();
  const day = async (ahead) => addDays((await readWallTime(api.db)).slice(0, 10), ahead);
  const roster = async (event) => (await read(`/api/events/${event.id}/bookings`)).items;
  return {
    read,
    day,
    roster,
    statuses: async (event) => (await roster(event)).map(({ name, status }) => `${name} ${status}`),
    addClass: async (fields = {}, ahead = 5) => {
      const added = await api.owner.post('/api/lists/events', {
        title: 'Ethical Hacking demo',
        date: await day(ahead),
        time: '16:30',
        isDemo: true,
        location: 'Training centre, Jaipur',
        description: 'Sit in on a class.',
        ...fields,
      });
      expect(added.statusCode).toBe(201);
      return added.json();
    },
    editClass: (event, fields) => api.owner.put(`/api/lists/events/${event.id}`, { ...event, ...fields }),
    /** As a visitor. Answers with the booking as staff see it, and the path of the visitor's own page. */
    book: async (event, name, fields = {}) => {
      const email = `${name.toLowerCase()}@example.com`;
      const sent = await api.visitor.post('/api/enquiries', {
        name,
        phone: newPhone(),
        email,
        eventId: event.id,
        ...fields,
      });
      expect(sent.statusCode).toBe(201);
      const { id: enquiryId, bookingUrl } = sent.json();
      const booking = (await roster(event)).find((one) => one.bookingUrl === bookingUrl);
      return { ...booking, enquiryId, path: new URL(bookingUrl).pathname };
    },
    patch: ({ id }, change) => api.owner.patch(`/api/bookings/${id}`, change),
    /** As a form without scripts does. */
    post: (path, fields) =>
      api.visitor.post(path, new URLSearchParams(fields).toString(), {
        headers: { 'content-type': 'application/x-www-form-urlencoded' },
      }),
  };
}

/** Each test begins with no lead and no event, and with mail set up. */
export function useDemoMail(api) {
  const desk = { name: '', address: 'desk@example.com' };
  let smtp;
  beforeAll(async () => void (smtp = await startMailServer()));
  afterAll(() => smtp.stop());
  beforeEach(async () => {
    await api.db.deleteFrom('leads').execute();
    await api.db.deleteFrom('listItems').where('list', '=', 'events').execute();
    api.context.config.mail = { smtpUrl: smtp.url, from: desk, to: [desk] };
    smtp.mails = [];
  });
  return async function mailsTo(name: string) {
    // Mail to leads is paced, one at a time.
    for (let round = 0; round < 6; round++) {
      await api.db.updateTable('channelStates').set({ pacedUntil: null }).execute();
      await api.runJobs();
    }
    return smtp.mails.filter(({ recipients }) => recipients.includes(`${name.toLowerCase()}@example.com`));
  };
}
