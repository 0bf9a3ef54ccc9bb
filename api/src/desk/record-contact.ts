import type { ContactChannel } from '@parkota/api-contract';
import { recordHistory } from '../leads/history';
import { planNextStep } from '../leads/plan';
import { changeState, NOW } from '../leads/state/change-state';
import type { LeadRow } from '../leads/tables';
import type { Viewer } from '../leads/viewer';
import { WAYS_TO_LEADS } from '../messages/channels';
import { addMessages } from '../messages/to-leads/messages';
import type { Db } from '../platform/db/schema';
import { HttpError } from '../platform/http/errors';

interface Contact {
  channel: ContactChannel;
  /** The words that the chat or the mail was opened with. */
  text?: string;
  /** How the call went. */
  detail?: string;
  /** The further contact who was reached in place of the lead. */
  person?: string;
}

/** For a lead that the caller has locked. The status stays: a call that was begun may not have been answered. */
export async function recordContact(
  transaction: Db,
  lead: LeadRow,
  { channel, text, detail, person }: Contact,
  viewer: Viewer,
): Promise<void> {
  const { id: leadId, name, firstContactAt } = lead;
  if (lead.doNotContact) throw new HttpError(409, `${name} has asked not to be contacted.`);
  if (!firstContactAt)
    await changeState(transaction, [{ id: leadId, firstContactAt: NOW }], { cause: 'staff' });
  const isUnanswered = channel === 'call' && (!detail || detail === 'no-answer');
  await planNextStep(transaction, leadId, { isUnanswered });
  const [messageId] =
    text && channel !== 'call'
      ? await addMessages(transaction, viewer, [
          { leadId, channel, text, address: WAYS_TO_LEADS[channel].addressOf(lead), status: 'opened' },
        ])
      : [];
  await recordHistory(transaction, viewer, [
    { leadId, kind: 'contact', value: channel, detail, messageId, note: messageId ? null : (text ?? person) },
  ]);
}
