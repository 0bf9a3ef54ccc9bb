// The rules that the model-based test holds demo classes to.
import { expect } from '@jest/globals';
import { offerFreePlaces } from '../../desk/demos/places';

const CAPACITY = 1;

export async function addClasses(api): Promise<number[]> {
  const ids = [];
  for (const date of ['2199-01-01', '2199-01-08']) {
    const event = {
      title: 'Demo',
      date,
      isDemo: true,
      capacity: CAPACITY,
      location: 'Jaipur',
      description: 'A class',
    };
    ids.push((await api.owner.post('/api/lists/events', event)).json().id);
  }
  return ids;
}

/** No class overfills, nobody waits beside a free place, and whoever expects a class has a next step. */
export async function checkClasses(api, classIds: number[], leads) {
  if (leads.every(({ bookings }) => bookings.length === 0)) return;
  await offerFreePlaces(api.context);
  for (const id of classIds) {
    const { event, items } = (await api.owner.get(`/api/events/${id}/bookings`)).json();
    expect(event.counts.booked + event.counts.came).toBeLessThanOrEqual(CAPACITY);
    expect(event.isFull || items.every(({ status, isLost }) => status !== 'waiting' || isLost)).toBe(true);
    for (const { leadId, status } of items) {
      const lead = leads.find((one) => one.id === leadId);
      expect(lead).toBeDefined();
      if (status === 'booked' || status === 'waiting')
        expect([leadId, lead.isQuiet]).toEqual([leadId, false]);
    }
  }
}
