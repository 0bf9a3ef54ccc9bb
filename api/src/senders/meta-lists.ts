import { z } from 'zod';
import type { ApiConfig } from '../platform/config';
import { callGraph } from './kinds/meta';
import type { SourceRow } from './tables';

const MOST_PAGES = 200;

const page = z.object({
  data: z.array(z.object({ id: z.string().regex(/^\d{1,30}$/), status: z.string().optional() })),
  paging: z
    .object({ next: z.string().optional(), cursors: z.object({ after: z.string().optional() }).optional() })
    .optional(),
});
type Listed = z.infer<typeof page>['data'];

/** Goes on by the cursor, and never by the address that Meta gives, so that the token is sent nowhere else. */
async function* pagesOf(
  config: ApiConfig,
  source: SourceRow,
  path: string,
  query: Record<string, string>,
): AsyncGenerator<Listed> {
  const asked = new URLSearchParams({ limit: '100', ...query });
  for (let count = 0; count < MOST_PAGES; count++) {
    const listed = page.safeParse(await callGraph(config, source, 'GET', `${path}?${asked}`)).data;
    if (!listed) throw new Error('Meta’s list could not be read.');
    yield listed.data;
    const after = listed.paging?.next && listed.paging.cursors?.after;
    if (!after) return;
    asked.set('after', after);
  }
  throw new Error('Meta’s list is too long to fetch. Download the leads from Meta, and import the file.');
}

/** The Page's forms that can hold leads. An archived one still takes them from ads that are running. */
export async function listForms(config: ApiConfig, source: SourceRow): Promise<string[]> {
  const ids: string[] = [];
  for await (const forms of pagesOf(config, source, 'me/leadgen_forms', { fields: 'id,status' })) {
    ids.push(...forms.filter(({ status }) => status !== 'DELETED' && status !== 'DRAFT').map(({ id }) => id));
  }
  return ids;
}

/** The ids of a form's leads since a moment, a page at a time. */
export function leadsOfForm(
  config: ApiConfig,
  source: SourceRow,
  formId: string,
  since: Date,
): AsyncGenerator<Listed> {
  const filter = {
    field: 'time_created',
    operator: 'GREATER_THAN',
    value: Math.floor(since.getTime() / 1000) - 1,
  };
  return pagesOf(config, source, `${formId}/leads`, { fields: 'id', filtering: JSON.stringify([filter]) });
}
