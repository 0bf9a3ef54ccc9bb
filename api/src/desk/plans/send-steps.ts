// A step is queued in the transaction that moves the plan on, so no restart, replica or second tap sends it again.
import { sql, type SqlBool } from 'kysely';
import { enquiriesOf, lockLead, readLeadRow, visibleLeads } from '../../leads/load-leads';
import { planAfterContact, readDeskCalendar, readFollowUpPlan } from '../../leads/plan';
import { changeState } from '../../leads/state/change-state';
import type { Actor, Viewer } from '../../leads/viewer';
import { queueMailsToLeads } from '../../messages/mail/mail-leads';
import { requireRoom } from '../../messages/to-leads/thread';
import { queueWhatsapp } from '../../messages/whatsapp/recipients';
import type { Context } from '../../platform/context';
import type { Db } from '../../platform/db/schema';
import { HttpError } from '../../platform/http/errors';
import type { Job } from '../../platform/jobs/job';
import type { Jobs } from '../../platform/jobs/jobs';
import { noneOf, OTHER_NEXT_STEPS } from '../today/next-steps';
import { draftSteps, readStepWriter, type StepDraft, type StepWriter } from './draft-steps';
import { acceptsAutomatic, readSendingRules } from './sending-rules';

const MOST_IN_A_MINUTE = 20;
/** With the acknowledgements, still under what Gmail lets an account send. */
const MOST_IN_A_DAY = 200;

/** After mail was paused for days, a lead's steps would otherwise arrive together. */
const HAS_JUST_HAD_ONE = sql<SqlBool>`exists (
  select from messages join deliveries on message_id = messages.id
  where lead_id = leads.id and kind in ('plan-step', 'plan-offer')
    and (state = 'waiting' or attempted_at > now() - interval '12 hours')
)`;

/** One that has been due for longer is left to staff, so that turning sending on does not write to a whole backlog. */
const IS_READY = sql<SqlBool>`standing = 'planned' and next_step_at between now() - interval '3 days' and now()
  and plan_due_at = next_step_at and plan_tried_for is distinct from plan_due_at and ${noneOf([...OTHER_NEXT_STEPS, HAS_JUST_HAD_ONE])}`;

async function queueStep(transaction: Db, jobs: Jobs, draft: StepDraft, author: Actor): Promise<void> {
  const { leadId, to, subject, text, isOffer, whatsapp } = draft;
  const [answer, offer] =
    author === 'system' ? (['plan-step', 'plan-offer'] as const) : (['answer', 'offer'] as const);
  const kind = isOffer ? offer : answer;
  const enquiryId = (await enquiriesOf(transaction, leadId)).at(-1)?.id;
  if (whatsapp) await queueWhatsapp(transaction, jobs, { ...whatsapp, kind }, author);
  else if (to && enquiryId)
    await queueMailsToLeads(transaction, jobs, author, kind, [{ leadId, enquiryId, to, subject, text }]);
}

/** Sends the message of a lead's step, if they are still at that step. `step` counts from 1. */
export async function sendStep(context: Context, id: number, step: number, viewer: Viewer): Promise<void> {
  const { config, db, jobs } = context;
  const writer = await readStepWriter(context, [await readLeadRow(db, id, viewer)]);
  await db.transaction().execute(async (transaction) => {
    const lead = await lockLead(transaction, id, viewer);
    const endOfToday = (await readDeskCalendar(transaction)).endOfDay(new Date());
    if (lead.planStep !== step - 1 || !lead.planDueAt || lead.planDueAt >= endOfToday)
      throw new HttpError(
        409,
        'This step is not due: it has been done, or the plan has stopped. Nothing was sent.',
      );
    const [draft] = await draftSteps({ config, db: transaction }, writer, [lead]);
    if (!draft?.isSentByDesk)
      throw new HttpError(409, 'The desk cannot send this step. Call them, or write yourself.');
    if (draft.refusal) throw new HttpError(409, `${draft.refusal}, so nothing was sent.`);
    await requireRoom(transaction, id);
    await queueStep(transaction, jobs, draft, viewer);
  });
}

/** As after a merge that was undone, a plan that began again, or on a phone that two leads share. */
async function hasHadIt(db: Db, { leadId, to, text }: StepDraft): Promise<boolean> {
  const same = await db
    .selectFrom('messages')
    .select('id')
    .where(
      sql<SqlBool>`lead_id = any(${leadId}::int || array(select id from leads where contacts && array[lower(${to}::text)]))
        and direction = 'out' and status <> 'failed' and text = ${text} and created_at > now() - interval '90 days'`,
    )
    .executeTakeFirst();
  return Boolean(same);
}

/** A step that may not go is tried once, and stays in Today for staff. */
async function sendByItself(
  transaction: Db,
  { config, jobs }: Context,
  writer: StepWriter,
  { id, planStep }: { id: number; planStep: number },
): Promise<void> {
  const ready = visibleLeads(transaction, 'system').selectAll().where(IS_READY);
  const lead = await ready
    .where((eb) => eb.and({ id, planStep }))
    .forUpdate()
    .executeTakeFirst();
  if (!lead) return;
  await transaction.updateTable('leads').set({ planTriedFor: lead.planDueAt }).where('id', '=', id).execute();
  const [draft] = await draftSteps({ config, db: transaction }, writer, [lead]);
  if (!draft?.isSentByDesk || draft.refusal) return;
  if (!(await acceptsAutomatic(transaction, id)) || (await hasHadIt(transaction, draft))) return;
  await queueStep(transaction, jobs, draft, 'system');
  const plan = planAfterContact(lead, writer.steps, await readDeskCalendar(transaction));
  await changeState(transaction, [{ ...plan, id }], { cause: 'system' });
}

export const sendPlanSteps: Job = {
  name: 'send-plan-steps',
  title: 'Sending the steps of the follow-up plan',
  path: '/admin/plan',
  everyMinute: true,
  sends: true,
  async run(context) {
    const db = context.lowPriorityDb;
    const { maySend, isDeskOpen } = await readSendingRules(context);
    const { steps } = await readFollowUpPlan(db);
    const places = steps.flatMap(({ action }, place) => (action !== 'call' && maySend[action] ? place : []));
    if (!isDeskOpen || places.length === 0) return;
    const { count } = await db
      .selectFrom('deliveries')
      .select(({ fn }) => fn.countAll<number>().as('count'))
      .where(sql<SqlBool>`kind in ('plan-step', 'plan-offer') and created_at > now() - interval '1 day'`)
      .executeTakeFirstOrThrow();
    const due = await visibleLeads(db, 'system')
      .select(['id', 'planStep'])
      .where(IS_READY)
      .where('planStep', 'in', places)
      .orderBy('nextStepAt')
      .orderBy('id')
      .limit(Math.max(0, Math.min(MOST_IN_A_MINUTE, MOST_IN_A_DAY - count)))
      .execute();
    const writer = await readStepWriter(context, due);
    for (const lead of due)
      await db.transaction().execute((transaction) => sendByItself(transaction, context, writer, lead));
  },
};
