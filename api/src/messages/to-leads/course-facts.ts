import { dayOf } from '@parkota/api-contract/rules/days';
import { formatRupees } from '@parkota/api-contract/rules/rupees';
import { z } from 'zod';
import { readCatalogue } from '../../content/documents/find-documents';
import { readDocument } from '../../content/documents/read-documents';
import { readCoursePrices } from '../../content/prices/course-prices';
import { readPublicLists } from '../../content/site/lists';
import { readSettings } from '../../content/site/settings';
import type { Db } from '../../platform/db/schema';
import type { Facts } from './fill-in';

/** What is read of a course's document (mfe-training/src/course/fields.server.ts). A service has none of it. */
const courseFields = z.object({
  fee: z.string().catch(''),
  syllabus: z
    .object({ file: z.object({ src: z.string() }).nullable() })
    .optional()
    .catch(undefined),
  stages: z.array(z.object({ modules: z.array(z.unknown()) })).catch([]),
});

const inWords = (day: string): string =>
  new Date(day).toLocaleDateString('en-GB', { timeZone: 'UTC', dateStyle: 'long' });

/**
 * Gives the facts of the first of some interests that is a published course or service. All are the owner's words, and
 * none a visitor's. A sample batch is invented, so it is never quoted.
 */
export async function readCourseFacts(
  db: Db,
  siteUrl: string,
  allInterests: string[],
): Promise<(interests: string[]) => Facts> {
  const { name: company, timeZone } = await readSettings(db);
  const { batches } = await readPublicLists(db, dayOf(new Date(), timeZone));
  const prices = await readCoursePrices(db);
  const wanted = new Set(allInterests);
  const bySlug = new Map<string, Facts>();
  for (const { id, slug, name, path } of await readCatalogue(db)) {
    if (!wanted.has(slug)) continue;
    const { fee, syllabus, stages } = courseFields.parse((await readDocument(db, id)).data);
    const batch = batches.find(({ interest, sample }) => interest === slug && !sample);
    const price = batch?.price ?? prices.get(slug);
    const hasPdf = syllabus && stages.some(({ modules }) => modules.length > 0);
    const link = syllabus?.file?.src ?? (hasPdf ? `/syllabus/${slug}.pdf` : path);
    bySlug.set(slug, {
      course: name,
      batch: batch && inWords(batch.date) + (batch.timing && ` (${batch.timing})`),
      fee: price ? formatRupees(price.amount) : fee || batch?.fee,
      syllabus: link ? siteUrl + link : undefined,
    });
  }
  return (interests) => ({ company, ...bySlug.get(interests.find((slug) => bySlug.has(slug)) ?? '') });
}
