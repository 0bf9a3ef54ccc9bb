import { createHmac } from 'node:crypto';
import type { Enquiry } from '@parkota/api-contract';
import { asError } from '@parkota/api-contract/rules/errors';
import type { WebhookConfig } from '../platform/config';

const TIMEOUT_SECONDS = 10;

export type WebhookEvent = { event: 'enquiry.created'; enquiry: Enquiry } | { event: 'test' };

function whyUnreachable({ name, message, cause }: Error): string {
  if (name === 'TimeoutError') return `The webhook did not answer within ${TIMEOUT_SECONDS} seconds.`;
  const reason = asError(cause ?? message);
  return `The webhook could not be reached (${reason.code ?? reason.message}).`;
}

/** Throws, in words for the owner, unless the receiver answered 2xx. Every attempt has the same `id`. */
export async function callWebhook(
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
