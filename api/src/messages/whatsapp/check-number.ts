import type { WhatsappTest } from '@parkota/api-contract';
import { asError } from '@parkota/api-contract/rules/errors';
import { z } from 'zod';
import type { ApiConfig } from '../../platform/config';
import { callMeta, Refused } from './call-meta';
import type { OwnNumber } from './numbers';
import { fetchTemplates } from './templates';

const shownNumber = z.object({ display_phone_number: z.string().nullable().catch(null) });
const ids = z.object({ data: z.array(z.object({ id: z.string() })) });
const permissions = z.object({ data: z.array(z.object({ permission: z.string(), status: z.string() })) });
const NEEDED = ['whatsapp_business_messaging', 'whatsapp_business_management'];
/** Meta's one code for an id that it does not know, for one that the token may not see, and for a wrong proof. */
const INVALID_PARAMETER = 100;

export function explain(error: unknown, id: string): string {
  if (!(error instanceof Refused) || error.error.code !== INVALID_PARAMETER) return asError(error).message;
  return error.error.words.includes('appsecret_proof')
    ? 'The app secret is wrong, or the token is another app’s.'
    : `Meta knows no such ${id}, or the token has not been given access to it.`;
}

/** The number as Meta shows it. */
export async function fetchShownNumber(config: ApiConfig, number: OwnNumber): Promise<string | null> {
  const path = `${number.phoneNumberId}?fields=display_phone_number`;
  return (await callMeta(config, number, path, shownNumber)).display_phone_number;
}

/** Subscribes the app to the account, and says what is wrong at each step. It sends no message. */
export async function checkNumber(
  config: ApiConfig,
  number: OwnNumber,
  hasCalled: boolean,
): Promise<WhatsappTest> {
  const account = number.businessAccountId;
  const test: WhatsappTest = { number: null, checks: [] };

  async function check(
    name: string,
    step: () => Promise<string | null>,
    id = 'business account id',
  ): Promise<boolean> {
    const problem = await step().catch((error: unknown) => explain(error, id));
    test.checks.push({ name, problem });
    return problem === null;
  }

  const isAccepted = await check(
    'Meta accepts the token for this number',
    () => fetchShownNumber(config, number).then((shown) => ((test.number = shown), null)),
    'phone number id',
  );
  if (!isAccepted) return test;
  await check('The token has both permissions', async () => {
    const { data } = await callMeta(config, number, 'me/permissions', permissions);
    const lacking = NEEDED.filter(
      (needed) => !data.some((one) => one.permission === needed && one.status === 'granted'),
    );
    return lacking.length > 0
      ? `The token lacks ${lacking.join(' and ')}. Make a new one that has both.`
      : null;
  });
  await check('The number belongs to the business account', async () => {
    const { data } = await callMeta(config, number, `${account}/phone_numbers?fields=id&limit=100`, ids);
    return data.some(({ id }) => id === number.phoneNumberId)
      ? null
      : 'That account has no number with this id.';
  });
  await check('The app is subscribed to the account', () =>
    callMeta(config, number, `${account}/subscribed_apps`, z.unknown(), {}).then(() => null),
  );
  await check('The templates can be read', () => fetchTemplates(config, number).then(() => null));
  await check('Meta has called this site', async () =>
    hasCalled ? null : 'Not yet. Give Meta the callback URL and the verify token, and subscribe to messages.',
  );
  return test;
}
