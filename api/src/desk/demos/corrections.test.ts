import { describe, expect, test } from '@jest/globals';
import { demosOf, useDemoMail } from '../../testing/demos';
import { newPhone } from '../../testing/desk';
import { useTestApi } from '../../testing/test-api';

const api = useTestApi({ rateLimits: false });
const mailsTo = useDemoMail(api);
const { addClass, editClass, book, patch, post, statuses, day } = demosOf(api);

describe('an enquiry that was caught as spam', () => {
  async function trap(event, name, phone = newPhone()) {
    const filling = { name, phone, email: `${name.toLowerCase()}@example.com`, eventId: event.id };
    const { id } = (await api.visitor.post('/api/enquiries', { ...filling, website: 'x' })).json();
    return async () => expect((await api.owner.post(`/api/enquiries/${id}/restore`)).statusCode).toBe(200);
  }

  test('is booked and confirmed once when it is restored, behind those who booked meanwhile', async () => {
    const event = await addClass({ capacity: 2 });
    const [asha, chetan] = [await trap(event, 'Asha'), await trap(event, 'Chetan')];
    await book(event, 'Bina');
    for (const restore of [asha, asha, chetan]) await restore();
    expect(await statuses(event)).toEqual(['Bina booked', 'Asha booked', 'Chetan waiting']);
    expect((await mailsTo('Asha')).map(({ subject }) => subject.split(':')[0])).toEqual([
      'Your place is booked',
    ]);
  });

  test('books nothing if its class is gone, or its person has booked since', async () => {
    const [gone, first, second, phone] = [await addClass(), await addClass(), await addClass(), newPhone()];
    const restores = [await trap(gone, 'Asha'), await trap(first, 'Bina', phone)];
    await api.owner.delete(`/api/lists/events/${gone.id}`);
    await book(second, 'Bina', { phone });
    for (const restore of restores) await restore();
    expect([await statuses(gone), await statuses(first)]).toEqual([[], []]);
  });
});

describe('two bookings of one person, after a merge', () => {
  async function bookTwice(capacity) {
    const event = await addClass({ capacity });
    const [asha, again] = [await book(event, 'Asha'), await book(event, 'Again')];
    await book(event, 'Bina');
    await api.owner.post(`/api/leads/${asha.leadId}/merge`, { otherId: again.leadId });
    return { event, asha, again };
  }

  test.each([1, 2])('both go when the person cancels, in a class of %i', async (capacity) => {
    const { event, asha } = await bookTwice(capacity);
    await post(asha.path, { status: 'cancelled' });
    expect(await statuses(event)).toEqual(['Asha cancelled', 'Asha cancelled', 'Bina booked']);
  });

  test('none stays behind when one is moved or ticked', async () => {
    const [moved, other] = [await bookTwice(2), await addClass()];
    await post(moved.again.path, { eventId: other.id });
    expect(await statuses(moved.event)).toEqual(['Asha cancelled', 'Bina booked']);
    await api.db.deleteFrom('leads').execute();
    const ticked = await bookTwice(2);
    await patch(ticked.asha, { status: 'came' });
    expect(await statuses(ticked.event)).toEqual(['Asha came', 'Asha cancelled', 'Bina booked']);
  });

  test('staff cancel the spare one alone, and a move that is refused changes neither', async () => {
    const { event, asha, again } = await bookTwice(2);
    expect((await post(asha.path, { eventId: 2_000_000 })).statusCode).toBe(400);
    await patch(again, { status: 'cancelled' });
    expect(await statuses(event)).toEqual(['Asha booked', 'Asha cancelled', 'Bina booked']);
  });
});

test('a class whose attendance is ticked is not used again for a later day', async () => {
  const event = await addClass({ time: null }, 0);
  const asha = await book(event, 'Asha');
  await patch(asha, { status: 'came' });
  expect((await editClass(event, { date: await day(7) })).json().fields.date).toMatch(/Repeat weekly/);
  await patch(asha, { status: 'booked' });
  expect((await editClass(event, { date: await day(7) })).statusCode).toBe(200);
});
