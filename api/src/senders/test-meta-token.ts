import type { TokenTest } from '@parkota/api-contract';
import { asError } from '@parkota/api-contract/rules/errors';
import { LEAD_ADS_PERMISSIONS } from '@parkota/api-contract/rules/meta-permissions';
import { z } from 'zod';
import type { ApiConfig } from '../platform/config';
import { graphUrl } from '../platform/meta-graph';
import { askGraph, callGraph } from './kinds/meta';
import { listForms } from './meta-lists';
import type { SourceRow } from './tables';

type Finding = TokenTest['findings'][number];

const app = z.object({ id: z.string() });
const tokenFacts = z.object({
  data: z.object({
    type: z.string().optional(),
    /** In seconds, and 0 for never. */
    expires_at: z.number().default(0),
    scopes: z.array(z.string()).default([]),
  }),
});
type TokenFacts = z.infer<typeof tokenFacts>['data'] & { appId: string };
const subscribedApps = z.object({
  data: z.array(app.extend({ subscribed_fields: z.array(z.string()).default([]) })),
});

const WRONG_SECRET =
  'The app secret is wrong, or is not that of the app which made the token. Copy it again.';

const good = (text: string): Finding => ({ isGood: true, text });
const bad = (text: string): Finding => ({ isGood: false, text });

function failed(error: unknown): Finding {
  if (error instanceof z.ZodError) return bad('Meta’s answer could not be read.');
  const { message } = asError(error);
  return bad(message.includes('appsecret_proof') ? WRONG_SECRET : message);
}

/** Only the app may ask what a token holds, and the token says which app that is. */
async function describeToken(config: ApiConfig, source: SourceRow): Promise<TokenFacts> {
  const appId = app.parse(await callGraph(config, source, 'GET', 'app?fields=id')).id;
  const url = graphUrl(config, 'debug_token');
  url.searchParams.set('input_token', source.pageToken ?? '');
  url.searchParams.set('access_token', `${appId}|${source.appSecret}`);
  const answer = await askGraph(url, source.appSecret ?? '', WRONG_SECRET, { method: 'GET' });
  return { appId, ...tokenFacts.parse(answer).data };
}

function findingOfKind({ type = 'PAGE', expires_at: endsAt }: TokenFacts): Finding {
  if (type !== 'PAGE')
    return bad('This token is a person’s or an app’s. Give this source the token of your Page.');
  if (endsAt === 0) return good('Meta accepts the token, and it does not expire.');
  const days = Math.floor((endsAt * 1000 - Date.now()) / 86_400_000);
  return bad(
    `The token expires ${days < 2 ? 'very soon' : `in ${days} days`}. Make a long-lived Page token, which does not.`,
  );
}

async function checkSubscription(config: ApiConfig, source: SourceRow, appId: string): Promise<Finding> {
  const { data } = subscribedApps.parse(await callGraph(config, source, 'GET', 'me/subscribed_apps'));
  return data.some(({ id, subscribed_fields: fields }) => id === appId && fields.includes('leadgen'))
    ? good('The Page is subscribed.')
    : bad('The Page is not subscribed, so Meta does not call. Choose Subscribe the Page in the steps below.');
}

async function checkLeads(config: ApiConfig, source: SourceRow): Promise<Finding> {
  const [formId] = await listForms(config, source);
  if (!formId) return good('The Page has no lead form yet.');
  return callGraph(config, source, 'GET', `${formId}/leads?fields=id&limit=1`).then(
    () => good('The leads of the Page’s forms can be read.'),
    (error: unknown) =>
      bad(
        `The leads cannot be read. Check that Leads Access, in Meta’s business settings, lets the app in. ${failed(error).text}`,
      ),
  );
}

/** Asks Meta whether a source could fetch a lead, and says what it lacks. Changes nothing. */
export async function testMetaToken(config: ApiConfig, source: SourceRow): Promise<TokenTest> {
  let facts: TokenFacts;
  try {
    facts = await describeToken(config, source);
  } catch (error) {
    return { isWorking: false, missingPermissions: [], findings: [failed(error)] };
  }
  const missing = LEAD_ADS_PERMISSIONS.filter((name) => !facts.scopes.includes(name));
  const findings = [
    findingOfKind(facts),
    missing.length > 0
      ? bad(
          `The token lacks ${new Intl.ListFormat('en-IN').format(missing)}. Make a new one with all six permissions.`,
        )
      : good('It has all six permissions.'),
  ];
  // Otherwise these would only fail for the reason that is already given.
  if (missing.length === 0 && (facts.type ?? 'PAGE') === 'PAGE') {
    const checks = [checkSubscription(config, source, facts.appId), checkLeads(config, source)];
    findings.push(...(await Promise.all(checks.map((check) => check.catch(failed)))));
  }
  return { isWorking: findings.every(({ isGood }) => isGood), missingPermissions: missing, findings };
}
