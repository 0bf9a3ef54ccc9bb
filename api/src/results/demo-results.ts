import { classFacts, dayRange, demoResults, type DemoResults } from '@parkota/api-contract';
import { sql, type SqlBool } from 'kysely';
import { readDays } from '../content/site/read-days';
import { SITE_TIME_ZONE } from '../content/site/site-days';
import { visibleLeads } from '../leads/load-leads';
import { viewerOf } from '../leads/viewer';
import { BOOKING_STATE } from '../messages/demos/booking-mail';
import type { Routes } from '../platform/context';
import type { Db } from '../platform/db/schema';
import { HttpError } from '../platform/http/errors';
import type { Days } from './report/period';

const DAY = sql<string>`${BOOKING_STATE} ->> 'date'`;

/** By the day of the class. One in the bin counts only if its attendance was ticked. */
async function readDemoResults(db: Db, { from, to, personId }: Days): Promise<DemoResults> {
  const places = await visibleLeads(db, 'system')
    .innerJoin('bookings', 'bookings.leadId', 'leads.id')
    .select(['leadId', 'eventId', 'bookings.status', BOOKING_STATE.as('state')])
    .select(
      sql<boolean>`exists (
        select from admissions where admissions.lead_id = leads.id and cancelled_at is null
          and admitted_at >= (${DAY})::timestamp at time zone ${SITE_TIME_ZONE}
      )`.as('isAdmitted'),
    )
    .where(sql<SqlBool>`bookings.status in ('booked', 'came', 'absent') and ${DAY} between ${from} and ${to}`)
    .$if(personId !== undefined, (query) => query.where('assigneeId', '=', personId ?? null))
    .orderBy(DAY, 'desc')
    .orderBy('eventId')
    .execute();

  const keyOf = ({ eventId, state }: (typeof places)[number]): unknown => eventId ?? state.date + state.title;
  const held = new Set(places.filter(({ status }) => status !== 'booked').map(keyOf));
  const counted = places.filter(
    (one) => one.state.isDemo && (!one.state.isCancelled || held.has(keyOf(one))),
  );
  const people = (some: typeof places): number => new Set(some.map(({ leadId }) => leadId)).size;
  function count(some: typeof places): DemoResults['total'] {
    const came = some.filter(({ status }) => status === 'came');
    return {
      booked: people(some),
      came: people(came),
      admitted: people(came.filter(({ isAdmitted }) => isAdmitted)),
    };
  }
  const classes = new Map(counted.map((one) => [keyOf(one), one]));
  return {
    total: count(counted),
    items: [...classes].map(([key, { eventId, state }]) => ({
      ...count(counted.filter((one) => keyOf(one) === key)),
      eventId,
      event: classFacts.parse(state),
    })),
  };
}

export const demoResultRoutes: Routes = async (app, { db }) => {
  app.get(
    '/api/results/demos',
    {
      config: { access: ['counsellor', 'editor'] },
      schema: {
        summary: "Count who booked a period's demo classes, who came, and who was then admitted",
        querystring: dayRange,
        response: { 200: demoResults },
      },
    },
    async ({ query, account }) => {
      const { seesResults, seesAllResults } = await viewerOf(db, account);
      if (!seesResults) throw new HttpError(403, 'Your account is not allowed to do this.');
      const days = await readDays(db, query);
      return readDemoResults(db, { ...days, personId: seesAllResults ? undefined : account.id });
    },
  );
};
