// How the follow-up plan moves when a lead is contacted, or answers. `desk/plans` has what staff do with it.
import type { FollowUpPlan, PlanStep } from '@parkota/api-contract';
import { addDays, dayOf } from '@parkota/api-contract/rules/days';
import { momentOf } from '@parkota/api-contract/rules/wall-time';
import { readNextClass } from '../content/site/events';
import { readSettings } from '../content/site/settings';
import type { Db } from '../platform/db/schema';
import { whenOpen } from './desk-hours';
import { readDeskSettings } from './desk-settings';
import { lockFoundLeads } from './load-leads';
import { changeState, isClosed, type LeadState, type Why } from './state/change-state';
import { readChanges, undoChanges } from './state/undo-changes';
import type { LeadRow } from './tables';

export const NO_PLAN = { planStep: 0, planDueAt: null };

/** A step whose template has been deleted is a call. */
export async function readFollowUpPlan(db: Db): Promise<FollowUpPlan> {
  const { steps, ...sending } = await db
    .selectFrom('followUpPlan')
    .select(['steps', 'sendsMail', 'sendsWhatsapp'])
    .executeTakeFirstOrThrow();
  const templates = await db.selectFrom('messageTemplates').select('id').execute();
  const usable = (step: PlanStep): PlanStep =>
    templates.some(({ id }) => id === step.templateId) ? step : { days: step.days, action: 'call' };
  return { ...sending, steps: steps.map(usable) };
}

export interface DeskCalendar {
  /** A desk with no hours is never open. */
  isOpen(moment: Date): boolean;
  /** That moment if the desk is open then or has no hours, or else when it next opens. */
  whenOpen(moment: Date): Date;
  /** When the desk opens, so many of the site's days after a moment's, or on the next day that it does. */
  daysAfter(moment: Date, days: number): Date;
  /** The first moment that is no longer in a moment's day. */
  endOfDay(moment: Date): Date;
}

export async function readDeskCalendar(db: Db): Promise<DeskCalendar> {
  const [{ hours }, { timeZone }] = [await readDeskSettings(db), await readSettings(db)];
  const midnight = (moment: Date, days: number): Date =>
    new Date(momentOf(`${addDays(dayOf(moment, timeZone), days)}T00:00`, timeZone));
  return {
    isOpen: (moment) => hours.length > 0 && whenOpen(moment, hours, timeZone) <= moment,
    whenOpen: (moment) => whenOpen(moment, hours, timeZone),
    daysAfter: (moment, days) => whenOpen(midnight(moment, days), hours, timeZone),
    endOfDay: (moment) => midnight(moment, 1),
  };
}

/** A step that was due today is done. An earlier contact only moves it. A plan that has run out stays so. */
export function planAfterContact(
  { planStep, planDueAt }: Pick<LeadRow, 'planStep' | 'planDueAt'>,
  steps: PlanStep[],
  calendar: DeskCalendar,
): Pick<LeadState, 'planStep' | 'planDueAt'> {
  const now = new Date();
  const place = planDueAt && planDueAt < calendar.endOfDay(now) ? planStep + 1 : planStep;
  const step = steps[place];
  return { planStep: place, planDueAt: step ? calendar.daysAfter(now, step.days) : null };
}

/**
 * Staff have called or written to this one lead. They are no longer new, a follow-up whose time has come is done, and
 * the plan gives the next step unless a later follow-up or a class does. A call that may not have been answered ends
 * a follow-up only if another step takes its place.
 */
export async function planNextStep(
  transaction: Db,
  leadId: number,
  { enquiryId, isUnanswered }: Pick<Why, 'enquiryId'> & { isUnanswered?: boolean } = {},
): Promise<void> {
  const [lead] = await lockFoundLeads(transaction, [leadId], 'system');
  if (!lead || lead.doNotContact) return;
  const isToCome = lead.followUpAt !== null && lead.followUpAt > new Date();
  const hasClass = Boolean(await readNextClass(transaction, leadId));
  const plan =
    isToCome || hasClass || isClosed(lead.status)
      ? NO_PLAN
      : planAfterContact(
          lead,
          (await readFollowUpPlan(transaction)).steps,
          await readDeskCalendar(transaction),
        );
  const isKept = isToCome || (isUnanswered && !hasClass && !plan.planDueAt);
  await changeState(
    transaction,
    [{ ...plan, id: leadId, askedAt: null, followUpAt: isKept ? lead.followUpAt : null }],
    { enquiryId, cause: 'staff' },
  );
}

export function stopPlanForReply(transaction: Db, leadId: number): Promise<void> {
  return changeState(transaction, [{ ...NO_PLAN, id: leadId }], { cause: 'reply' });
}

/** A reply that was pasted in at that time has left the lead. The plan that it stopped goes on, if nothing has happened since. */
export async function resumePlan(transaction: Db, leadId: number, pastedAt: Date): Promise<void> {
  const isOfReply = ({ cause, createdAt }: { cause: string; createdAt: Date }): boolean =>
    cause === 'reply' && Number(createdAt) === Number(pastedAt);
  const last = (await readChanges(transaction, [leadId])).at(-1);
  const laterReply = transaction
    .selectFrom('messages')
    .select('id')
    .where((eb) => eb.and({ leadId, direction: 'in' }))
    .where('createdAt', '>=', pastedAt);
  if (last && isOfReply(last) && !(await laterReply.executeTakeFirst()))
    await undoChanges(transaction, [leadId], isOfReply);
}
