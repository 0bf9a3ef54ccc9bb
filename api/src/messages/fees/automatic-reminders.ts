import { addDays } from '@parkota/api-contract/rules/days';
import { sql, type SqlBool } from 'kysely';
import { readToday } from '../../admissions/instalments';
import { lockAdmission } from '../../admissions/load-admissions';
import { readBilling } from '../../admissions/receipts/billing';
import { nextDueOf, readPlan } from '../../admissions/student/next-due';
import { startOfDay } from '../../content/site/site-days';
import { visibleLeads } from '../../leads/load-leads';
import type { Context } from '../../platform/context';
import type { Db } from '../../platform/db/schema';
import { HttpError } from '../../platform/http/errors';
import type { Job } from '../../platform/jobs/job';
import { readMail } from '../mail/settings';
import { SAYS_PAID } from './fee-mail';
import { sendFeeMessage } from './send-fee-message';

const DAYS_APART = 3;
/** Older dues are the desk's to chase, so turning reminders on does not mail every old debtor. */
const MOST_DAYS_LATE = 7;
const MOST_IN_A_DAY = 100;

/** Those who may be due a reminder, earliest first. One by hand also counts as a recent one. */
async function findCandidates(db: Db, today: string, admissionId?: number): Promise<number[]> {
  const found = await visibleLeads(db, 'system')
    .innerJoin('admissions', 'admissions.leadId', 'leads.id')
    .innerJoin('instalments', 'instalments.admissionId', 'admissions.id')
    .select('admissions.id')
    .where(
      sql<SqlBool>`unpaid > 0 and due_on between ${addDays(today, -MOST_DAYS_LATE)} and ${addDays(today, DAYS_APART)}`,
    )
    .where(sql<SqlBool>`coalesce(entered_at, admitted_at) < ${startOfDay(today)} and not ${SAYS_PAID}`)
    .where(
      sql<SqlBool>`not exists (
        select from fee_messages join messages on messages.id = message_id
        where admission_id = admissions.id and due_on is not null and status <> 'failed'
          and created_at >= ${startOfDay(addDays(today, 1 - DAYS_APART))}
      )`,
    )
    .where(admissionId ? sql<SqlBool>`admissions.id = ${admissionId}` : sql<SqlBool>`true`)
    .groupBy('admissions.id')
    .orderBy(sql`min(due_on)`)
    .execute();
  return found.map(({ id }) => id);
}

async function remind(transaction: Db, context: Context, id: number, today: string): Promise<boolean> {
  const admission = await lockAdmission(transaction, id, 'system');
  const [isCandidate] = await findCandidates(transaction, today, id);
  // An instalment that is about to fall due is asked for together with any that are older.
  const next = nextDueOf(await readPlan(transaction, id), addDays(today, DAYS_APART));
  if (!isCandidate || !next) return false;
  const due = { ...next, isOverdue: next.dueOn < today };
  if (due.isOverdue && today < addDays(due.dueOn, DAYS_APART)) return false;
  const stage = due.isOverdue ? 'after' : 'before';
  const sent = await transaction
    .selectFrom('feeMessages')
    .select('messageId')
    .where((eb) => eb.and({ admissionId: id, dueOn: due.dueOn, stage }))
    .executeTakeFirst();
  if (!sent)
    await sendFeeMessage(transaction, context, admission, { channel: 'email', due, stage }, 'system');
  return !sent;
}

/** One mail three days before an instalment is due, and one three days after. */
export const remindOfFees: Job = {
  name: 'remind-of-fees',
  title: 'Reminding students of their fees',
  path: '/admin/fees/billing',
  dailyAt: 10,
  sends: true,
  async run(context) {
    const db = context.lowPriorityDb;
    if (!(await readBilling(db)).sendsReminders || !(await readMail(context))) return;
    const today = await readToday(db);
    let { count } = await db
      .selectFrom('feeMessages')
      .innerJoin('messages', 'messages.id', 'messageId')
      .select(({ fn }) => fn.countAll<number>().as('count'))
      .where(sql<SqlBool>`stage is not null and created_at >= ${startOfDay(today)}`)
      .executeTakeFirstOrThrow();
    for (const id of await findCandidates(db, today)) {
      if (count >= MOST_IN_A_DAY) return;
      try {
        if (await db.transaction().execute((transaction) => remind(transaction, context, id, today))) count++;
      } catch (error) {
        // A refusal means that this person may not be mailed, or is gone.
        if (!(error instanceof HttpError)) throw error;
      }
    }
  },
};
