import { createHmac, randomUUID } from 'node:crypto';
import type { Enquiry } from '@parkota/api-contract';
import { asError } from '@parkota/api-contract/rules/errors';
import { toEnquiry } from '../../leads/show';
import type { WebhookConfig } from '../../platform/config';
import type { Channel } from '../channel';
import { outcomeOf } from '../outcome';

const TIMEOUT_SECONDS = 10;

type WebhookEvent = { event: 'enquiry.created'; enquiry: Enquiry } | { event: 'test' };

function whyUnreachable({ name, message, cause }: Error): string {
  if (name === 'TimeoutError') return `The webhook did not answer within ${TIMEOUT_SECONDS} seconds.`;
  const reason = asError(cause ?? message);
  return `The webhook could not be reached (${reason.code ?? reason.message}).`;
}

/** Throws, in words for the owner, unless the receiver answered 2xx. Every attempt has the same `id`. */
async function callWebhook(
  config: WebhookConfig | undefined,
  id: string,
  event: WebhookEvent,
): Promise<null> {
  if (!config) throw new Error('The webhook is off: WEBHOOK_URL is not set.');
  const body = JSON.stringify({ id, sentAt: new Date().toISOString(), ...event });
  const response = await fetch(config.url, {
    method: 'POST',
    body,
    headers: {
      'content-type': 'application/json',
      'user-agent': 'Parkota',
      'x-parkota-signature': `sha256=${createHmac('sha256', config.secret).update(body).digest('hex')}`,
    },
    // Following one would turn the POST into a GET, and a login page would then count as a delivery.
    redirect: 'manual',
    signal: AbortSignal.timeout(TIMEOUT_SECONDS * 1000),
  }).catch((error: Error) => {
    throw new Error(whyUnreachable(error));
  });
  await response.body?.cancel();
  if (response.ok) return null;
  const advice = response.headers.has('location') ? ', a redirect: put the final address in WEBHOOK_URL' : '';
  throw new Error(`The webhook answered ${response.status}${advice}.`);
}

export const webhook: Channel = {
  name: 'webhook',
  words: {
    title: 'Webhook',
    one: 'webhook call',
    many: 'webhook calls',
    purpose: 'Each new enquiry, signed, to another system such as a CRM.',
    whenOff:
      'To turn it on, ask whoever runs the server to set WEBHOOK_URL and WEBHOOK_SECRET and restart it.',
  },
  jobTitles: { usual: 'Calling the webhook' },
  timeoutSeconds: 90,
  hasOneServer: true,
  getsEveryEnquiry: true,

  isSetUp: async ({ config }) => Boolean(config.webhook),

  // Only the host: the rest of such an address is often its secret.
  describe: async ({ config }) => ({ destination: config.webhook ? new URL(config.webhook.url).host : null }),

  async send({ config, db }, { id, enquiryId }) {
    const row = await db.selectFrom('enquiries').selectAll().where('id', '=', enquiryId).executeTakeFirst();
    if (!row || row.spamReason) return undefined;
    return outcomeOf(callWebhook(config.webhook, id, { event: 'enquiry.created', enquiry: toEnquiry(row) }));
  },

  sendTest: ({ config }) => outcomeOf(callWebhook(config.webhook, randomUUID(), { event: 'test' })),
};
