// Lists and settings have no page, and so no preview key, of their own. One key shows the Hindi drafts of them all.
import { createHmac } from 'node:crypto';
import { DRAFT_PARAMETER } from '@parkota/api-contract/rules/documents';
import { pathIn } from '@parkota/contract/language';
import { signingSecret } from '../../people/access';
import type { Context } from '../../platform/context';

/** It has the form of a document's key, but cannot be worked out from a link that was shared. */
export async function sitePreviewKey(context: Context): Promise<string> {
  const digest = createHmac('sha256', await signingSecret(context))
    .update('hindi-preview')
    .digest('hex');
  return digest.replace(/^(.{8})(.{4})(.{3})(.{3})(.{12}).*/, '$1-$2-8$3-8$4-$5');
}

export const sitePreviewPath = (key: string, path: string | null): string =>
  `${pathIn('hi', path ?? '/')}?${DRAFT_PARAMETER}=${key}&language=hi`;
