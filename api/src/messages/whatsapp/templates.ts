import { sql } from 'kysely';
import { z } from 'zod';
import { storable } from '../../leads/intake/read-enquiry';
import type { ApiConfig } from '../../platform/config';
import { HttpError } from '../../platform/http/errors';
import type { Site } from '../channel';
import { callMeta } from './call-meta';
import type { OwnNumber } from './numbers';
import type { ApprovedTemplate } from './tables';

const FRESH_MS = 60_000;
const PAGE = 100;
const MOST_PAGES = 60;

const component = z.object({
  type: z.string().toUpperCase(),
  format: z.string().toUpperCase().default('TEXT'),
  text: z.string().overwrite(storable).default(''),
  buttons: z.array(z.object({ type: z.string().toUpperCase(), url: z.string().default('') })).default([]),
});
const listed = z.object({
  name: z.string(),
  language: z.string(),
  status: z.string(),
  category: z.string().default('MARKETING'),
  components: z.array(component),
});
const page = z.object({
  data: z.array(z.unknown()),
  paging: z
    .object({ next: z.string(), cursors: z.object({ after: z.string() }) })
    .nullable()
    .catch(null),
});

/** The desk has nothing to put in a picture, a carousel, a code to copy or a button's changing address. */
function canFill({ type, format, buttons }: z.infer<typeof component>): boolean {
  if (type === 'HEADER') return format === 'TEXT' || format === 'DOCUMENT';
  if (type !== 'BUTTONS') return type === 'BODY' || type === 'FOOTER';
  return buttons.every(
    (one) => ['QUICK_REPLY', 'PHONE_NUMBER', 'URL'].includes(one.type) && !one.url.includes('{{'),
  );
}

function toApproved(item: unknown): ApprovedTemplate[] {
  const template = listed.safeParse(item).data;
  if (template?.status !== 'APPROVED') return [];
  const { name, language, category, components } = template;
  if (category === 'AUTHENTICATION' || !components.every(canFill)) return [];
  const textOf = (part: string): string => components.find(({ type }) => type === part)?.text ?? '';
  return [
    {
      name,
      language,
      isOffer: category !== 'UTILITY',
      takesFile: components.some(({ format }) => format === 'DOCUMENT'),
      header: textOf('HEADER'),
      body: textOf('BODY'),
      footer: textOf('FOOTER'),
    },
  ];
}

export async function fetchTemplates(config: ApiConfig, number: OwnNumber): Promise<ApprovedTemplate[]> {
  const query = new URLSearchParams({
    fields: 'name,language,status,category,components',
    limit: String(PAGE),
  });
  const approved: ApprovedTemplate[] = [];
  for (let count = 0; count < MOST_PAGES; count++) {
    const path = `${number.businessAccountId}/message_templates?${query}`;
    const { data, paging } = await callMeta(config, number, path, page);
    approved.push(...data.flatMap(toApproved));
    if (!paging) break;
    query.set('after', paging.cursors.after);
  }
  return approved;
}

/** While Meta cannot say, its last answer stands. Never call it in a transaction: it may wait for Meta. */
export async function readTemplates(
  { config, db }: Site,
  number: OwnNumber,
  freshMs: number = FRESH_MS,
): Promise<ApprovedTemplate[]> {
  const { businessAccountId } = number;
  const known = await db
    .selectFrom('whatsappTemplates')
    .selectAll()
    .where('businessAccountId', '=', businessAccountId)
    .executeTakeFirst();
  if (known && Date.now() - known.fetchedAt.getTime() < freshMs) return known.templates;
  const templates = await fetchTemplates(config, number).catch((error: Error) => {
    if (known) return undefined;
    throw new HttpError(409, `The templates could not be read. ${error.message}`);
  });
  if (!templates) return known?.templates ?? [];
  const row = { templates: sql<string>`${JSON.stringify(templates)}::text::jsonb`, fetchedAt: new Date() };
  await db
    .insertInto('whatsappTemplates')
    .values({ businessAccountId, ...row })
    .onConflict((conflict) => conflict.column('businessAccountId').doUpdateSet(row))
    .execute();
  return templates;
}
