import { CONSENT_BOX } from '@parkota/api-contract/rules/notice';
import { z } from 'zod';
import type { ApiConfig } from '../../platform/config';
import { graphUrl, signForMeta } from '../../platform/meta-graph';
import { isSameSecret } from '../../platform/same-secret';
import { readJson, type Call, type Reading, type Sender } from '../sender';
import type { Field } from '../sent-lead';
import type { SourceRow } from '../tables';

const LEAD_FIELDS =
  'created_time,field_data,form_id,ad_name,campaign_name,platform,custom_disclaimer_responses';
/** What the Test button of Meta's app dashboard sends. No such lead can be fetched. */
const SAMPLE_ID = /^4{12,}$/;

const change = z.object({ field: z.string(), value: z.unknown() });
const notice = z.object({ entry: z.array(z.object({ changes: z.array(change).default([]) })) });
const leadgen = z.object({ leadgen_id: z.string().regex(/^\d{1,30}$/) });
const refusal = z.object({ error: z.object({ code: z.number(), message: z.string().default('') }) });
const fetchedLead = z.object({
  created_time: z.string().optional(),
  platform: z.string().optional(),
  campaign_name: z.string().optional(),
  ad_name: z.string().optional(),
  field_data: z.array(z.object({ name: z.string(), values: z.array(z.coerce.string()).default([]) })),
  custom_disclaimer_responses: z.array(z.object({ is_checked: z.unknown().optional() })).nullish(),
});

export const isSignedByMeta = ({ headers, body }: Call, { appSecret }: SourceRow): boolean =>
  isSameSecret(String(headers['x-hub-signature-256']), `sha256=${signForMeta(appSecret, body)}`);

/** Meta lead ads. Its call holds only ids, and the answers are fetched afterwards. */
export const meta: Sender = {
  isGenuine: isSignedByMeta,
  read({ body }) {
    const changes = notice.parse(readJson(body)).entry.flatMap((entry) => entry.changes);
    const ids = changes
      .filter(({ field }) => field === 'leadgen')
      .map(({ value }) => leadgen.parse(value).leadgen_id);
    return {
      idsToFetch: ids.filter((id) => !SAMPLE_ID.test(id)),
      isTest: ids.some((id) => SAMPLE_ID.test(id)),
    };
  },
  thanks: {},
};

export const UNREACHABLE = 'Meta could not be reached.';

/** Throws, in words for the owner, when Meta refuses or cannot be reached. `ifDead` is said of a token that has ended. */
export async function askGraph(
  url: URL,
  token: string,
  ifDead: string,
  request: RequestInit,
): Promise<unknown> {
  const response = await fetch(url, {
    ...request,
    redirect: 'error',
    signal: AbortSignal.timeout(15_000),
  }).catch(() => {
    throw new Error(UNREACHABLE);
  });
  const answer: unknown = await response.json().catch(() => undefined);
  if (response.ok && answer) return answer;
  const error = refusal.safeParse(answer).data?.error;
  if (error?.code === 190) throw new Error(ifDead);
  const words = error?.message.replaceAll(token, '(the token)').slice(0, 300) ?? '';
  throw new Error(`Meta answered ${response.status}. ${words}`.trim());
}

/** Calls as a source's Page. */
export function callGraph(
  config: ApiConfig,
  { appSecret, pageToken }: SourceRow,
  method: 'GET' | 'POST',
  path: string,
): Promise<unknown> {
  const token = pageToken ?? '';
  const url = graphUrl(config, path);
  url.searchParams.set('access_token', token);
  url.searchParams.set('appsecret_proof', signForMeta(appSecret, token));
  return askGraph(url, token, 'Meta no longer accepts the Page token. Give this source a new one.', {
    method,
  });
}

export const leadPath = (id: string): string => `${id}?fields=${LEAD_FIELDS}`;

export function readFetchedLead(id: string, answer: unknown): Reading {
  const lead = fetchedLead.parse(answer);
  // A form's own questions come with underscores for their spaces.
  const fields = lead.field_data.map(({ name, values }): Field => [
    name.replaceAll('_', ' ').replace(/^./, (first) => first.toUpperCase()),
    values.join(', '),
  ]);
  if (fields.some(([, value]) => value.includes('<test lead:'))) return { isTest: true };
  const source = lead.platform === 'ig' ? 'instagram' : 'facebook';
  const utm = { campaign: lead.campaign_name, content: lead.ad_name };
  // Only the optional boxes are listed, and nothing says which of them asks about advertisers.
  const boxes = lead.custom_disclaimer_responses ?? [];
  const isTicked = boxes.every((box) => /^(?:1|true)$/.test(String(box.is_checked)));
  const facts = boxes.length > 0 ? { [CONSENT_BOX.label]: CONSENT_BOX[isTicked ? 'ticked' : 'empty'] } : {};
  return { leads: [{ id, sentAt: new Date(lead.created_time ?? NaN), source, utm, fields, facts }] };
}
