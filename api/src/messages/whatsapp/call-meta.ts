import { asError } from '@parkota/api-contract/rules/errors';
import { z } from 'zod';
import { storable } from '../../leads/intake/read-enquiry';
import type { ApiConfig } from '../../platform/config';
import { graphUrl, signForMeta } from '../../platform/meta-graph';
import { meaningOf } from './errors';
import type { OwnNumber } from './numbers';
import type { MetaError } from './tables';

const TIMEOUT_MS = 15_000;
/** Meta's "unknown error", which says nothing of what became of the request. */
const UNKNOWN_ERROR = 1;

const refusal = z.object({
  error: z.object({
    code: z.int32(),
    message: z.string().catch(''),
    error_data: z.object({ details: z.string() }).optional().catch(undefined),
  }),
});

/** Meta has said no, so the call had no effect. */
export class Refused extends Error {
  constructor(readonly error: MetaError) {
    super(meaningOf(error).words);
  }
}

/** Meta has said neither yes nor no. */
export class Unanswered extends Error {
  /** False when it answered, in a way that could not be read. */
  readonly isOutage: boolean;

  constructor(
    readonly mayHaveArrived: boolean,
    status?: number,
  ) {
    super(status ? `Meta answered ${status}.` : 'Meta could not be reached.');
    this.isOutage = !status || status >= 500;
  }
}

/** No connection was made, so no byte of the request has left. */
function failedToConnect({ cause }: Error): boolean {
  const { code = '', name, message } = asError(cause);
  return (
    name === 'AggregateError' || /^(connect|getaddrinfo) /.test(message) || /CONNECT_TIMEOUT|CERT/.test(code)
  );
}

/** With a body it is a POST. Throws `Refused` or `Unanswered`, in words for staff. */
export async function callMeta<Answer>(
  config: ApiConfig,
  { accessToken, appSecret }: OwnNumber,
  path: string,
  expected: z.ZodType<Answer>,
  body?: object,
): Promise<Answer> {
  const url = graphUrl(config, path);
  url.searchParams.set('appsecret_proof', signForMeta(appSecret, accessToken));
  const isJson = body && !(body instanceof FormData);
  const response = await fetch(url, {
    method: body ? 'POST' : 'GET',
    body: body instanceof FormData ? body : JSON.stringify(body),
    headers: {
      authorization: `Bearer ${accessToken}`,
      ...(isJson && { 'content-type': 'application/json' }),
    },
    redirect: 'error',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch((error: Error) => {
    throw new Unanswered(!failedToConnect(error));
  });
  const answer: unknown = await response.json().catch(() => undefined);
  const read = expected.safeParse(answer);
  if (response.ok && read.success) return read.data;

  const error = refusal.safeParse(answer).data?.error;
  if (!error || error.code === UNKNOWN_ERROR)
    throw new Unanswered(response.ok || (response.status >= 500 && response.status !== 503), response.status);
  const said = (error.error_data?.details ?? error.message).replaceAll(accessToken, '(the token)');
  throw new Refused({ code: error.code, words: storable(said.slice(0, 300)) });
}
