import { idParams } from '@parkota/api-contract';
import type { FastifyReply } from 'fastify';
import { sql } from 'kysely';
import { z } from 'zod';
import { changingSeats } from '../../admissions/seats';
import { configFor, servePrivatePages } from '../../admissions/student/private-pages';
import { readSettings } from '../../content/site/settings';
import type { Routes } from '../../platform/context';
import type { Db } from '../../platform/db/schema';
import { HttpError } from '../../platform/http/errors';
import { bookingPage } from './booking-page';
import { calendarFile } from './calendar-file';
import { changeBooking } from './change-bookings';
import { changingPlaces } from './places';
import { BOOKING_PATH, bookingUrl, findBookings, type BookingRow } from './read-bookings';
import { listComingDemos } from './read-classes';
import { startsAt } from './tell';

/** A whole college may share one address. */
const MOST_PER_ADDRESS = { pages: 600, changes: 60 };
const MOST_OFFERED = 8;

const params = z.object({ token: z.string() });
const wish = z.union([
  z.object({ eventId: idParams.shape.id }),
  z.object({ status: z.literal('cancelled') }),
]);

async function open(db: Db, token: string): Promise<BookingRow> {
  const [booking] = /^[\da-f]{32}$/.test(token)
    ? await findBookings(db, 'system', sql`(token = ${token} or view_token = ${token})`)
    : [];
  if (booking) return booking;
  throw new HttpError(404, 'It may have been cut short. Please ask us for your link.');
}

async function hasBegun(db: Db, booking: BookingRow): Promise<boolean> {
  return startsAt(booking, (await readSettings(db)).timeZone) <= new Date();
}

export const bookingPageRoutes: Routes = async (app, context) => {
  const { config, db, outbox } = context;
  await servePrivatePages(app, context, 'Your class');

  async function show(reply: FastifyReply, token: string, status = 200): Promise<FastifyReply> {
    const booking = await open(db, token);
    const others = (await listComingDemos(db))
      .filter(({ id }) => booking.state.isDemo && (id !== booking.eventId || booking.status === 'cancelled'))
      .slice(0, MOST_OFFERED);
    const view = { booking, token, others, hasBegun: await hasBegun(db, booking), isRefused: status !== 200 };
    return reply
      .code(status)
      .type('text/html; charset=utf-8')
      .send(bookingPage(await readSettings(db), view));
  }

  app.get(
    `${BOOKING_PATH}/:token`,
    { config: configFor(MOST_PER_ADDRESS.pages), schema: { hide: true, params } },
    ({ params: { token } }, reply) => show(reply, token),
  );

  app.get(
    `${BOOKING_PATH}/:token/class.ics`,
    { config: configFor(MOST_PER_ADDRESS.pages), schema: { hide: true, params } },
    async ({ params: { token } }, reply) => {
      const booking = await open(db, token);
      if (booking.status !== 'booked' || booking.state.isCancelled)
        return reply.redirect(`${BOOKING_PATH}/${token}`, 303);
      return reply
        .type('text/calendar; charset=utf-8')
        .header('content-disposition', 'attachment; filename="class.ics"')
        .send(calendarFile(await readSettings(db), booking, bookingUrl(config.siteUrl, token)));
    },
  );

  app.post(
    `${BOOKING_PATH}/:token`,
    {
      config: { ...configFor(MOST_PER_ADDRESS.changes), ignoresIdempotencyKey: true },
      bodyLimit: 10_000,
      schema: { hide: true, params },
    },
    async ({ params: { token }, body }, reply) => {
      const change = wish.safeParse(body).data;
      if (!change || (await open(db, token)).token !== token) return show(reply, token, change ? 403 : 400);
      try {
        const changed = await changingSeats(db, reply, (transaction) =>
          changingPlaces(transaction, context, async () => {
            const booking = await open(transaction, token);
            const isOver =
              ['came', 'absent'].includes(booking.status) || (await hasBegun(transaction, booking));
            if ('status' in change && isOver) throw new HttpError(409, 'This class has taken place.');
            return changeBooking(transaction, context, booking.id, change, 'system');
          }),
        );
        outbox.wake();
        return await reply.redirect(`${BOOKING_PATH}/${changed.token}`, 303);
      } catch (error) {
        if (error instanceof HttpError) return show(reply, token, error.statusCode);
        throw error;
      }
    },
  );
};
