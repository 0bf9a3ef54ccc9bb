import type { FollowUpPlan, PlanForMany, PlansGiven } from '@parkota/api-contract';
import { sql, type RawBuilder, type SqlBool } from 'kysely';
import { recordHistory } from '../../leads/history';
import { keepLeadsInPlace } from '../../leads/intake/take-enquiries';
import { lockFoundLeads, lockLead, visibleLeads } from '../../leads/load-leads';
import { NO_PLAN, readDeskCalendar, readFollowUpPlan } from '../../leads/plan';
import { changeState } from '../../leads/state/change-state';
import { mayOpen, notTheirs, type Actor, type Viewer } from '../../leads/viewer';
import type { Db } from '../../platform/db/schema';
import { HttpError, invalid } from '../../platform/http/errors';
import { applyChange } from '../change-leads';
import { IS_QUIET } from '../today/next-steps';

/** Few enough that a visitor's enquiry, which waits for a step, is not held up. */
const STEP = 200;

/** Doing it twice does no harm. Unless they have another next step, the lead is then in Gone quiet. */
export async function stopPlan(transaction: Db, leadId: number, actor: Actor): Promise<void> {
  const { planDueAt } = await lockLead(transaction, leadId, actor);
  await changeState(transaction, [{ ...NO_PLAN, id: leadId }], {
    cause: actor === 'system' ? 'system' : 'staff',
  });
  if (planDueAt) await recordHistory(transaction, actor, [{ leadId, kind: 'plan', value: 'stopped' }]);
}

/**
 * Sets a follow-up, which puts the lead in Today on that day and stops their plan. They are no longer new. Someone who
 * is not to be contacted gets none.
 */
export async function setNextStep(transaction: Db, leadId: number, at: Date, actor: Actor): Promise<void> {
  const lead = await lockLead(transaction, leadId, actor);
  if (!lead.doNotContact) await applyChange(transaction, lead, { followUpAt: at.toISOString() }, actor);
}

/** Those who are at a step that the plan no longer has are at its end. The others keep their place and their day. */
export async function savePlan(transaction: Db, plan: FollowUpPlan): Promise<void> {
  const templates = await transaction.selectFrom('messageTemplates').select('id').execute();
  const steps = plan.steps.map(({ days, action, templateId, approvedTemplate }, place) => {
    if (action === 'call') return { days, action };
    if (!templates.some(({ id }) => id === templateId))
      throw invalid({ [`steps.${place}.templateId`]: 'This template has been deleted. Choose another' });
    return { days, action, templateId, ...(action === 'whatsapp' && { approvedTemplate }) };
  });
  await keepLeadsInPlace(transaction);
  await transaction
    .updateTable('followUpPlan')
    .set({ ...plan, steps: sql`${JSON.stringify(steps)}::text::jsonb` })
    .execute();
  const past = await transaction
    .selectFrom('leads')
    .select('id')
    .where(sql<SqlBool>`plan_due_at is not null and plan_step >= ${steps.length}`)
    .orderBy('id')
    .execute();
  await changeState(
    transaction,
    past.map(({ id }) => ({ id, planDueAt: null })),
    { cause: 'system' },
  );
}

/** Starts the plan for those of the leads that have gone quiet: so many on each day that the desk opens, the latest enquiry first. */
export async function givePlans(db: Db, { ids, perDay }: PlanForMany, viewer: Viewer): Promise<PlansGiven> {
  if ((await readFollowUpPlan(db)).steps.length === 0)
    throw new HttpError(409, 'The follow-up plan has no steps. The owner can add some.');
  const among = (some: number[]): RawBuilder<SqlBool> => sql`id = any(${some}::int[])`;
  const chosen = await visibleLeads(db, 'system')
    .select(['id', 'assigneeId'])
    .where(among(ids))
    .orderBy('lastEnquiryAt', 'desc')
    .orderBy('id', 'desc')
    .execute();
  if (!chosen.every((lead) => mayOpen(viewer, lead))) throw notTheirs();

  const calendar = await readDeskCalendar(db);
  let [given, dueAt] = [0, calendar.whenOpen(new Date())];
  for (let from = 0; from < chosen.length; from += STEP) {
    const step = chosen.slice(from, from + STEP).map(({ id }) => id);
    await db.transaction().execute(async (transaction) => {
      await keepLeadsInPlace(transaction);
      await lockFoundLeads(transaction, step, viewer);
      const quiet = await visibleLeads(transaction, viewer)
        .select('id')
        .where(among(step))
        .where(IS_QUIET)
        .orderBy(sql`array_position(${step}::int[], id)`)
        .execute();
      const changes = quiet.map(({ id }) => {
        if (given > 0 && given % perDay === 0) dueAt = calendar.daysAfter(dueAt, 1);
        given++;
        return { id, planStep: 0, planDueAt: dueAt, followUpAt: null };
      });
      await changeState(transaction, changes, { cause: 'staff' });
      await recordHistory(
        transaction,
        viewer,
        quiet.map(({ id }) => ({ leadId: id, kind: 'plan', value: 'started' })),
      );
    });
  }
  return { given, skipped: new Set(ids).size - given, lastDueAt: given > 0 ? dueAt.toISOString() : null };
}
