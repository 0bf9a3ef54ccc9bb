import type { OutgoingHttpHeaders } from 'node:http';
import type { DocumentPreview, HindiPreview } from '@parkota/api-contract';
import { readAnswer } from '@parkota/api-contract/client';
import { DRAFT_PARAMETER } from '@parkota/api-contract/rules/documents';
import { isLayer } from '@parkota/contract/documents';
import { splitAddress } from '@parkota/contract/release';
import { englishPathOf } from '@parkota/contract/shell';
import type { ApiLink } from '../api/api-link';
import { withDeadline } from '../api/deadline';
import { createEdition, type Edition, type Makings } from '../site/edition';

const KEY = new RegExp(`[?&]${DRAFT_PARAMETER}=([\\da-f-]{36})(&|$)`);

export const draftKeyOf = (url: string): string | undefined => KEY.exec(url)?.[1];

/** Every page can be looked at in Hindi, since a draft of the menu or of a form is shown on one. */
function hindiMakings(edition: Edition, url: string, preview: HindiPreview): Partial<Makings> {
  const { layers, settings, lists } = preview;
  const { snapshot } = edition;
  const translations = new Map(edition.translations);
  const path = englishPathOf(splitAddress(url)[0]) ?? '/';
  const page = edition.match(path)?.target.document?.id;
  if (page && !translations.has(page)) translations.set(page, { revision: 'draft', layer: { texts: [] } });
  for (const [id, layer] of Object.entries(layers))
    if (isLayer(layer)) translations.set(id, { revision: 'draft', layer });
  const itemPaths = [...(snapshot.hindi?.itemPaths ?? []), path];
  const hindi = { documents: [], ...snapshot.hindi, itemPaths, settings, lists };
  return { translations, snapshot: { ...snapshot, hindi } };
}

function recordsWith({ records }: Edition, { data, ...record }: DocumentPreview): Edition['records'] {
  // A campaign that has ended can still be looked at.
  const shown = {
    ...record,
    status: 'published',
    data: data?.endsOn ? { ...data, endsOn: '' } : data,
  } as const;
  const isKnown = records.some(({ id }) => id === record.id);
  return isKnown ? records.map((other) => (other.id === record.id ? shown : other)) : [...records, shown];
}

/** The same site with the draft that an address names published. Undefined when it names none that is known. */
export async function editionWithDraft(
  api: ApiLink,
  edition: Edition,
  url: string,
): Promise<Edition | undefined> {
  const key = draftKeyOf(url);
  if (!key) return undefined;
  const query = /[?&]language=hi(&|$)/.test(url) ? '?language=hi' : '';
  const response = await withDeadline(api.call(`/api/previews/documents/${key}${query}`), 3000, 'The API');
  if (!response.ok) return undefined;
  const preview = await readAnswer<DocumentPreview | HindiPreview>(response);
  const document = 'layers' in preview ? preview.document : preview;
  return createEdition({
    ...edition,
    records: document ? recordsWith(edition, document) : edition.records,
    ...('layers' in preview && hindiMakings(edition, url, preview)),
  });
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
