import type { OutgoingHttpHeaders } from 'node:http';
import type { DocumentPreview } from '@parkota/api-contract';
import { readAnswer } from '@parkota/api-contract/client';
import { DRAFT_PARAMETER } from '@parkota/api-contract/rules/documents';
import type { ApiLink } from '../api/api-link';
import { withDeadline } from '../api/deadline';
import { createEdition, type Edition } from '../site/edition';

const KEY = new RegExp(`[?&]${DRAFT_PARAMETER}=([\\da-f-]{36})(&|$)`);

export const draftKeyOf = (url: string): string | undefined => KEY.exec(url)?.[1];

/** The same site with one document's draft published. Undefined when the key is not known. */
export async function editionWithDraft(
  api: ApiLink,
  edition: Edition,
  key: string,
): Promise<Edition | undefined> {
  const response = await withDeadline(api.call(`/api/previews/documents/${key}`), 3000, 'The API');
  if (!response.ok) return undefined;
  const { data, ...record } = await readAnswer<DocumentPreview>(response);
  // A campaign that has ended can still be looked at.
  const shown = {
    ...record,
    status: 'published',
    data: data?.endsOn ? { ...data, endsOn: '' } : data,
  } as const;
  const isKnown = edition.records.some(({ id }) => id === record.id);
  const records = isKnown
    ? edition.records.map((other) => (other.id === record.id ? shown : other))
    : [...edition.records, shown];
  return createEdition({ ...edition, records });
}

/** The editor shows a draft in a frame, which no other page of the site may be put in. */
export function allowingFrames(headers: OutgoingHttpHeaders, adminUrl?: string): OutgoingHttpHeaders {
  const policy = headers['content-security-policy'];
  if (typeof policy !== 'string') return headers;
  const framed = policy.replace("frame-ancestors 'none'", `frame-ancestors ${adminUrl ?? "'self'"}`);
  // The older header cannot name another origin.
  const { 'x-frame-options': _, ...rest } = headers;
  return {
    ...rest,
    'content-security-policy': framed,
    ...(!adminUrl && { 'x-frame-options': 'SAMEORIGIN' }),
  };
}
