// A step of the plan, as each lead would get it.
import type { MessageTemplate, PlanStep, ReadyMessage } from '@parkota/api-contract';
import { readFollowUpPlan } from '../../leads/plan';
import type { LeadRow } from '../../leads/tables';
import type { Site } from '../../messages/channel';
import { WAYS_TO_LEADS } from '../../messages/channels';
import { readMail } from '../../messages/mail/settings';
import { compose } from '../../messages/to-leads/compose';
import type { Draft } from '../../messages/whatsapp/recipients';
import { chooseTemplate, draftForMany, type Choice } from '../../messages/whatsapp/write-template';
import { HttpError } from '../../platform/http/errors';

export interface StepDraft extends ReadyMessage {
  leadId: number;
  to: string | null;
  isOffer: boolean;
  /** Of a template that Meta has approved. */
  whatsapp?: Draft;
}

export interface StepWriter {
  steps: PlanStep[];
  templates: MessageTemplate[];
  canMail: boolean;
  /** By the step's place. None where no number is connected, or Meta does not approve the template now. */
  approved: Map<number, Choice>;
}

type Planned = Pick<LeadRow, 'id' | 'planStep'>;

/** Never call it in a transaction: it may wait for Meta. */
export async function readStepWriter(site: Site, leads: Planned[]): Promise<StepWriter> {
  const { steps } = await readFollowUpPlan(site.db);
  const approved = new Map<number, Choice>();
  for (const [place, { approvedTemplate: name }] of steps.entries()) {
    if (!name || !leads.some(({ planStep }) => planStep === place)) continue;
    try {
      approved.set(place, await chooseTemplate(site, { name }, leads.length, { asksAgain: false }));
    } catch (error) {
      if (!(error instanceof HttpError)) throw error;
    }
  }
  const templates = await site.db.selectFrom('messageTemplates').selectAll().execute();
  return { steps, templates, approved, canMail: Boolean(await readMail(site)) };
}

/** A lead whose step is a call has none. */
export async function draftSteps(site: Site, writer: StepWriter, leads: Planned[]): Promise<StepDraft[]> {
  const drafts: StepDraft[] = [];
  for (const [place, { action: channel, templateId }] of writer.steps.entries()) {
    const ids = leads.filter(({ planStep }) => planStep === place).map(({ id }) => id);
    const template = writer.templates.find(({ id }) => id === templateId);
    if (channel === 'call' || !template || ids.length === 0) continue;
    const choice = writer.approved.get(place);
    if (choice) {
      for (const whatsapp of await draftForMany(site, ids, choice, 'system'))
        drafts.push({ ...whatsapp, whatsapp, channel, name: template.name, subject: '', isSentByDesk: true });
      continue;
    }
    const { name, isOffer } = template;
    const isSentByDesk = channel === 'email' && writer.canMail;
    const way = WAYS_TO_LEADS[channel];
    for (const filled of await compose(site.db, site.config.siteUrl, way, { ...template, ids }, 'system'))
      drafts.push({ ...filled, channel, name, isOffer, isSentByDesk });
  }
  return drafts;
}
