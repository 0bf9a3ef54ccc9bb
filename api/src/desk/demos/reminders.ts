// A reminder is queued in the transaction that notes it, so no restart or replica sends it again.
import { isDeepStrictEqual } from 'node:util';
import { sql } from 'kysely';
import { keepLeadsInPlace } from '../../leads/intake/take-enquiries';
import { lockFoundLeads } from '../../leads/load-leads';
import type { Context } from '../../platform/context';
import type { Db } from '../../platform/db/schema';
import type { Job } from '../../platform/jobs/job';
import { acceptsAutomatic, readSendingRules, type SendingRules } from '../plans/sending-rules';
import { findBookings, type BookingRow } from './read-bookings';
import { mailByItself, writeByItself } from './tell';

const MOST_IN_A_MINUTE = 20;

async function remind(
  transaction: Db,
  context: Context,
  { maySend }: SendingRules,
  { id, leadId, toldAt, state }: BookingRow,
): Promise<boolean> {
  await keepLeadsInPlace(transaction);
  await lockFoundLeads(transaction, [leadId], 'system');
  const [booking] = await findBookings(
    transaction,
    'system',
    sql`bookings.id = ${id} and leads.id = ${leadId} and bookings.status = 'booked' and told_at = ${toldAt}`,
  );
  if (!booking || !isDeepStrictEqual(booking.state, state) || !(await acceptsAutomatic(transaction, leadId)))
    return false;
  const due = { isReminderDue: true };
  if (maySend.whatsapp && (await writeByItself(transaction, context, { ...booking, ...due }, 'whatsapp')))
    return true;
  return maySend.email && mailByItself(transaction, context, id, due);
}

/** By the rules of the follow-up plan. Whoever gets none stays in Today, for staff to remind. */
export const remindOfClasses: Job = {
  name: 'remind-of-classes',
  title: 'Reminding people of their class',
  path: '/admin/demos',
  everyMinute: true,
  sends: true,
  async run(context) {
    const db = context.lowPriorityDb;
    const rules = await readSendingRules(context);
    if (!rules.isDeskOpen || !Object.values(rules.maySend).includes(true)) return;
    // One that was tried and failed is left to staff.
    const due = await findBookings(
      db,
      'system',
      sql`bookings.id = any(array(select booking_id from open_bookings() where task = 'remind'))
        and (told_by is null or told_news is not null)`,
    );
    let sent = 0;
    for (const booking of due.filter(({ email }) => email ?? rules.maySend.whatsapp)) {
      if (await db.transaction().execute((transaction) => remind(transaction, context, rules, booking)))
        sent++;
      if (sent >= MOST_IN_A_MINUTE) return;
    }
  },
};
