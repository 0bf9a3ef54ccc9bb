// Bookings of demo classes, for the model-based test.
import { expect } from '@jest/globals';
import fc from 'fast-check';
import { at, command, ok, pick, roundTrip } from './command';

const bookingsOf = (leads) =>
  leads.flatMap(({ id, bookings }) => bookings.map((one) => ({ ...one, leadId: id })));

const bookFromLead = command(
  'book a demo',
  { lead: at, event: at },
  async (given, { api, leads, classIds }) => {
    const lead = pick(leads, given.lead);
    if (!lead) return undefined;
    const answer = await api.owner.post('/api/bookings', {
      leadId: lead.id,
      eventId: pick(classIds, given.event),
    });
    ok(answer);
    const is = ok(await api.owner.get(`/api/leads/${lead.id}`));
    if (answer.statusCode === 201) expect([is.plan, is.isQuiet]).toEqual([null, false]);
    return [lead.id];
  },
);

let visitors = 0;
const bookOnSite = command(
  'book a demo on the site',
  { event: at },
  async (given, { api, classIds }, model) => {
    const filling = {
      name: 'Visitor',
      phone: String(7_300_000_000 + ++visitors),
      eventId: pick(classIds, given.event),
    };
    const { id, bookingStatus } = ok(await api.visitor.post('/api/enquiries', filling));
    expect(['booked', 'waiting']).toContain(bookingStatus);
    model.enquiries.add(id);
    return [];
  },
);

const changeBooking = command(
  'tick, cancel or move a booking',
  {
    booking: at,
    event: at,
    status: fc.constantFrom('booked', 'came', 'absent', 'cancelled', 'cancelled', undefined),
  },
  async ({ booking: place, event, status }, { api, leads, classIds }) => {
    const booking = pick(bookingsOf(leads), place);
    if (!booking) return undefined;
    const change = status ? { status } : { eventId: pick(classIds, event) };
    ok(await api.owner.patch(`/api/bookings/${booking.id}`, change), 409);
    return [booking.leadId];
  },
);

const binAndRestore = roundTrip(
  'bin a class and restore it',
  { event: at },
  async (given, { api, classIds }) => {
    const id = pick(classIds, given.event);
    const toTell = async () =>
      ok(await api.owner.get(`/api/events/${id}/bookings`)).items.map((one) => one.toTell);
    const before = await toTell();
    ok(await api.owner.delete(`/api/lists/events/${id}`));
    for (const { status, toTell: news } of ok(await api.owner.get(`/api/events/${id}/bookings`)).items)
      expect(news).toBe(['booked', 'waiting'].includes(status) ? 'cancelled' : null);
    ok(await api.owner.post(`/api/lists/events/${id}/restore`));
    expect(await toTell()).toEqual(before);
    return [];
  },
);

export const DEMO_COMMANDS = [
  bookFromLead,
  bookFromLead,
  bookOnSite,
  changeBooking,
  changeBooking,
  binAndRestore,
];
