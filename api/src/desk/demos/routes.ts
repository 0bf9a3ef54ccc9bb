import {
  booking,
  bookingChange,
  bookingMessageRequest,
  demoClass,
  feeMessage,
  idParams,
  newBooking,
  type Booking,
} from '@parkota/api-contract';
import type { FastifyReply } from 'fastify';
import { sql } from 'kysely';
import { z } from 'zod';
import { changingSeats } from '../../admissions/seats';
import { lockLead, readLeadRow } from '../../leads/load-leads';
import { viewerOf } from '../../leads/viewer';
import type { Routes } from '../../platform/context';
import type { Db } from '../../platform/db/schema';
import { HttpError } from '../../platform/http/errors';
import { addBooking, changeBooking, findHeld, requireOpenClass } from './change-bookings';
import { changingPlaces } from './places';
import { findBookings, readBooking, showBookings, type BookingRow } from './read-bookings';
import { findClass, listClasses } from './read-classes';
import { tellByHand } from './tell-by-hand';

const config = { access: ['counsellor' as const] };
const items = z.array(booking);

export const demoRoutes: Routes = async (app, context) => {
  const { db } = context;

  /** Answers with the booking as it stands once the waiting lists have moved up. */
  async function change(
    reply: FastifyReply,
    work: (transaction: Db) => Promise<BookingRow>,
  ): Promise<Booking> {
    const changed = await changingSeats(db, reply, async (transaction) => {
      const { id } = await changingPlaces(transaction, context, () => work(transaction));
      return readBooking(transaction, id, 'system');
    });
    context.outbox.wake();
    const [shown] = await showBookings(context, [changed]);
    if (!shown) throw new Error(`Booking ${changed.id} was not shown.`);
    return shown;
  }

  app.get(
    '/api/demos',
    {
      config: { access: ['counsellor', 'editor'] },
      schema: {
        summary: 'List the demo classes, and any other event that has bookings',
        response: { 200: z.object({ items: z.array(demoClass) }) },
      },
    },
    async () => ({ items: await listClasses(db) }),
  );

  app.get(
    '/api/events/:id/bookings',
    {
      config,
      schema: {
        summary: "List an event's bookings, in the order of its waiting list",
        description: 'A counsellor gets those of the leads that they may open. The counts are of everyone.',
        params: idParams,
        response: { 200: z.object({ event: demoClass, items }) },
      },
    },
    async ({ params: { id }, account }) => {
      const event = await findClass(db, id);
      if (!event) throw new HttpError(404, 'There is no such event. It may have been deleted.');
      const found = await findBookings(db, await viewerOf(db, account), sql`event_id = ${id}`);
      return { event, items: await showBookings(context, found) };
    },
  );

  app.get(
    '/api/bookings',
    {
      config,
      schema: {
        summary: "List a lead's bookings",
        querystring: z.object({ leadId: idParams.shape.id }),
        response: { 200: z.object({ items }) },
      },
    },
    async ({ query: { leadId }, account }) => {
      await readLeadRow(db, leadId, await viewerOf(db, account));
      return {
        items: await showBookings(context, await findBookings(db, 'system', sql`leads.id = ${leadId}`)),
      };
    },
  );

  app.post(
    '/api/bookings',
    {
      config,
      schema: {
        summary: 'Book a lead into an event, or onto its waiting list',
        description: 'Answers 200 with the booking that the lead already has there, if it has one.',
        body: newBooking,
        response: { 200: booking, 201: booking },
      },
    },
    async ({ body: { leadId, eventId }, account }, reply) => {
      const viewer = await viewerOf(db, account);
      return change(reply, async (transaction) => {
        await lockLead(transaction, leadId, viewer);
        const held = await findHeld(transaction, leadId, eventId);
        if (held) return held;
        const event = await requireOpenClass(transaction, eventId, viewer);
        reply.code(201);
        return addBooking(transaction, context, { leadId, event }, viewer);
      });
    },
  );

  app.patch(
    '/api/bookings/:id',
    {
      config,
      schema: {
        summary: 'Note attendance, cancel a booking, or move it to another event',
        description:
          'A move to a full event joins its waiting list. Moving someone who came or was absent makes a new booking.',
        params: idParams,
        body: bookingChange,
        response: { 200: booking },
      },
    },
    async ({ params: { id }, body, account }, reply) => {
      const viewer = await viewerOf(db, account);
      return change(reply, (transaction) => changeBooking(transaction, context, id, body, viewer));
    },
  );

  app.post(
    '/api/bookings/:id/tell',
    {
      config,
      schema: {
        summary: 'Send someone their news, their reminder or their confirmation, whichever is due',
        params: idParams,
        body: bookingMessageRequest,
        response: { 200: feeMessage },
      },
    },
    async ({ params: { id }, body: { channel }, account }) => {
      const viewer = await viewerOf(db, account);
      return db.transaction().execute((transaction) => tellByHand(transaction, context, id, channel, viewer));
    },
  );
};
