import type {
  LiveRequest,
  ReleaseCheck,
  ReleaseOutcome,
  StoredRelease,
  UploadMode,
} from '@parkota/api-contract';
import { readAnswer } from '@parkota/api-contract/client';
import { RELEASE_TYPE } from '@parkota/contract/release';
import type { FastifyRequest } from 'fastify';
import type { ApiCall, ApiLink } from '../api/api-link';
import { Refusal } from './refusal';

/** For how many visitors a release is meant, and which checks it need not pass. */
export type Terms = Pick<LiveRequest, 'share' | 'waive'>;

/** The API's release routes, called with the token of whoever called the shell. The shell has none of its own. */
export interface Caller {
  /** Of one section, or of all that the caller may see. Rejects when the token is not good for them. */
  releases(section?: string): Promise<StoredRelease[]>;
  /** Puts it in the audit log. Rejects when the token has been revoked or paused since the upload began. */
  announceCheck(section: string, check: ReleaseCheck): Promise<void>;
  upload(section: string, archive: Buffer, mode: UploadMode, terms: Terms): Promise<ReleaseOutcome>;
  makeLive(section: string, request: LiveRequest): Promise<ReleaseOutcome>;
}

export function callerOf(
  api: ApiLink,
  request: FastifyRequest,
  authorization = request.headers.authorization,
): Caller {
  async function call<Answer>(
    parts: string[],
    { headers, ...options }: ApiCall = {},
    query = '',
  ): Promise<Answer> {
    const path = ['/api/releases', ...parts.map(encodeURIComponent)].join('/') + query;
    const response = await api
      .call(path, {
        ...options,
        headers: { ...headers, ...(authorization && { authorization }) },
        onBehalfOf: request.raw,
      })
      .catch(() => {
        throw new Refusal(503, 'The shell cannot reach the API. Try again in a moment.');
      });
    return readAnswer(response);
  }

  return {
    releases: (section) => call(section === undefined ? [] : [section]),
    announceCheck: (section, check) =>
      call([section, 'checks'], {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify(check),
      }),
    upload: (section, body, mode, { share, waive = [] }) =>
      call(
        [section],
        { method: 'POST', headers: { 'content-type': RELEASE_TYPE }, body },
        `?mode=${mode}&waive=${waive.join()}${share ? `&share=${share}` : ''}`,
      ),
    makeLive: (section, change) =>
      call([section, 'live'], {
        method: 'PUT',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify(change),
      }),
  };
}
