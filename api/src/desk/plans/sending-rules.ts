// Whether, and when, the desk may write to a lead by itself.
import type { ReadyMessage } from '@parkota/api-contract';
import { readDeskCalendar, readFollowUpPlan } from '../../leads/plan';
import type { Site } from '../../messages/channel';
import { readMail } from '../../messages/mail/settings';
import { hasSaidStop } from '../../messages/to-leads/offers';
import { listNumbers } from '../../messages/whatsapp/numbers';
import { visibleLeads } from '../../leads/load-leads';
import type { Db } from '../../platform/db/schema';

export interface SendingRules {
  /** The owner has turned the channel on under the follow-up plan, and it is set up. */
  maySend: Record<ReadyMessage['channel'], boolean>;
  /** While the desk is closed, nothing goes. */
  isDeskOpen: boolean;
  /** That moment if the desk is open then, or else when it next opens. */
  whenOpen(moment: Date): Date;
}

/**
 * A message that is queued may still wait past closing time. List its kind in `KEEP_DESK_HOURS`, in
 * `messages/to-leads/by-itself.ts`, to have it held until the desk opens.
 */
export async function readSendingRules(site: Site): Promise<SendingRules> {
  const { sendsMail, sendsWhatsapp } = await readFollowUpPlan(site.db);
  const calendar = await readDeskCalendar(site.db);
  return {
    maySend: {
      email: sendsMail && Boolean(await readMail(site)),
      whatsapp: sendsWhatsapp && (await listNumbers(site.db)).length > 0,
    },
    isDeskOpen: calendar.isOpen(new Date()),
    whenOpen: (moment) => calendar.whenOpen(moment),
  };
}

/** Someone who has said stop, on any channel, gets nothing that no person chose to send. An offer also needs `compose`'s consent. */
export async function acceptsAutomatic(db: Db, leadId: number): Promise<boolean> {
  const lead = await visibleLeads(db, 'system')
    .select('doNotContact')
    .where('id', '=', leadId)
    .executeTakeFirst();
  return lead?.doNotContact === false && !(await hasSaidStop(db, leadId));
}
