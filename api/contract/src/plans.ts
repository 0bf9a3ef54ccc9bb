// The follow-up plan.
import { z } from 'zod';
import { requiredText, timestamp } from './common';

const DAYS = 'Give whole days, from 1 to 90';
const PER_DAY = 'Give a whole number, from 1 to 500';
const id = z.int().min(1).max(2_147_483_647);

export const planAction = z.enum(['call', 'whatsapp', 'email']);
export type PlanAction = z.infer<typeof planAction>;

export const planStep = z
  .strictObject({
    days: z
      .int(DAYS)
      .min(1, DAYS)
      .max(90, DAYS)
      .meta({ description: 'After the last contact. The step before counts as one.' }),
    action: planAction,
    templateId: id.optional(),
    approvedTemplate: requiredText('The approved template', 512).optional().meta({
      description:
        'The name of a template that Meta has approved. With it, a connected number sends the step.',
    }),
  })
  .refine(({ action, templateId }) => action === 'call' || templateId, {
    path: ['templateId'],
    error: 'Choose a template',
  });
export type PlanStep = z.infer<typeof planStep>;

export const followUpPlan = z.strictObject({
  steps: z.array(planStep).max(10, 'Keep to 10 steps'),
  /** Whether such steps are sent by themselves. */
  sendsMail: z.boolean(),
  sendsWhatsapp: z.boolean(),
});
export type FollowUpPlan = z.infer<typeof followUpPlan>;

/** Where a lead stands in the plan. `step` counts from 1. */
export const leadPlan = z.object({ step: z.int(), steps: z.int(), action: planAction, dueAt: timestamp });
export type LeadPlan = z.infer<typeof leadPlan>;

export const planForMany = z.strictObject({
  ids: z.array(id).min(1, 'Choose at least one lead').max(5000, 'Choose at most 5,000 leads at once'),
  perDay: z.int(PER_DAY).min(1, PER_DAY).max(500, PER_DAY).default(20),
});
export type PlanForMany = z.infer<typeof planForMany>;

/** `skipped` were closed, not to be contacted, or had a next step. */
export const plansGiven = z.object({ given: z.int(), skipped: z.int(), lastDueAt: timestamp.nullable() });
export type PlansGiven = z.infer<typeof plansGiven>;
