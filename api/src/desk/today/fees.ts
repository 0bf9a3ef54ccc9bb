// The fees that Today asks for, of the row of `leads` in hand.
import { sql, type SqlBool } from 'kysely';
import { startOfDay, TODAY } from '../../content/site/site-days';

const DUES = sql`instalments join admissions on admissions.id = admission_id`;
const IS_DUE = sql`unpaid > 0 and due_on <= ${TODAY}`;

/** What was due already when it was imported is listed under Fees only. An import is forgotten after a while. */
const FELL_DUE_HERE = sql`(admissions.import_id is null or ${startOfDay(sql`due_on`)} > coalesce(
  (select created_at from imports where id = admissions.import_id), now() - interval '30 days'
))`;

/** A call or a reminder since it fell due lets it rest until the third day. */
const WAS_ASKED_FOR = sql`exists (
  select from lead_history where lead_id = admissions.lead_id and kind = 'contact' and created_at > greatest(
    ${startOfDay(sql`greatest(due_on, ${TODAY} - 2)`)}, coalesce(entered_at, admitted_at)
  ) and not exists (select from fee_messages where message_id = lead_history.message_id and payment_id is not null)
)`;

/** A follow-up that is still to come is the day on which they have promised to pay. */
export const OWES_FEE = sql<SqlBool>`leads.id = any(array(
  select lead_id from ${DUES} where ${IS_DUE} and ${FELL_DUE_HERE} and not ${WAS_ASKED_FOR}
)) and not leads.do_not_contact and (leads.follow_up_at > now()) is not true`;

const OWN_DUES = sql`${DUES} where lead_id = leads.id and ${IS_DUE}`;

export const FEE_DUE_ON = sql<string>`(select min(due_on) from ${OWN_DUES})`;

/** Such as "₹1,20,000". */
export const FEE_DETAIL = sql<string>`(
  select '₹' || ltrim(to_char(sum(unpaid), 'FM99","99","99","99","999'), ', ') from ${OWN_DUES}
)`;
