// Events as Meta's Conversions API takes them. Each names a person only by Meta's own id: no name, phone or email.
import type { ToldWin } from './consenting-wins';
import type { Stage } from './untold-stages';

const secondsOf = (time: Date): number => Math.floor(Math.min(time.getTime(), Date.now()) / 1000);

/** This format is only for Instant Forms. */
const ofLeadForm = (metaId: string, more: object = {}): object => ({
  action_source: 'system_generated',
  user_data: { lead_id: metaId },
  custom_data: { ...more, event_source: 'crm', lead_event_source: 'Parkota' },
});

export const stageEvent = ({ metaId, stage, reachedAt }: Stage): object => ({
  event_name: stage,
  event_id: `${metaId}-${stage}`,
  event_time: secondsOf(reachedAt),
  ...ofLeadForm(metaId),
});

export function winEvent(win: ToldWin, siteUrl: string, businessAccountId?: string): object {
  const { id, amount, wonAt, channel, clickId, clickedAt, userAgent } = win;
  const sale = { value: amount ?? 0, currency: 'INR' };
  const event = {
    event_name: 'Purchase',
    event_id: `win-${id}`,
    event_time: secondsOf(wonAt),
    custom_data: sale,
  };
  if (channel === 'meta') return { ...event, ...ofLeadForm(clickId, sale) };
  if (channel === 'whatsapp') {
    return {
      ...event,
      action_source: 'business_messaging',
      messaging_channel: 'whatsapp',
      user_data: { whatsapp_business_account_id: businessAccountId, ctwa_clid: clickId },
    };
  }
  const fbc = `fb.1.${clickedAt.getTime()}.${clickId}`;
  // A website event must name the browser, which is not known of an enquiry from before that was kept.
  if (!userAgent) return { ...event, action_source: 'other', user_data: { fbc } };
  return {
    ...event,
    action_source: 'website',
    event_source_url: `${siteUrl}/`,
    user_data: { fbc, client_user_agent: userAgent },
  };
}
