import type { Channel, ChannelHealth } from '@parkota/api-contract';

export const CHANNELS: Record<Channel, { name: string; unit: string; purpose: string; whenOff: string }> = {
  mail: {
    name: 'Mail',
    unit: 'mail',
    purpose: 'Each new enquiry, late leads and follow-ups, and what the desk writes to leads.',
    whenOff: 'It needs a mailbox to send from, such as one at Gmail or Zoho.',
  },
  webhook: {
    name: 'Webhook',
    unit: 'webhook call',
    purpose: 'Each new enquiry, signed, to another system such as a CRM.',
    whenOff:
      'To turn it on, ask whoever runs the server to set WEBHOOK_URL and WEBHOOK_SECRET and restart it.',
  },
};

export function describeBacklog({ channel, failing }: ChannelHealth): string {
  return `${failing.toLocaleString('en-IN')} ${CHANNELS[channel].unit}${failing === 1 ? '' : 's'} could not be sent.`;
}
