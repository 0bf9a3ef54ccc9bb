import type { ListItem } from '@parkota/api-contract';
import { dayOf, formatDay } from '@parkota/api-contract/rules/days';
import { formatRupees } from '@parkota/api-contract/rules/rupees';
import { pathIn, type Language } from '@parkota/contract/language';
import { z } from 'zod';
import { readCatalogue } from '../../content/documents/find-documents';
import { readDocument } from '../../content/documents/read-documents';
import { readHindiLists, translateDocument } from '../../content/languages';
import { readCoursePrices } from '../../content/prices/course-prices';
import { readLists } from '../../content/site/lists';
import { countSeats } from '../../content/site/seats';
import { readSettings } from '../../content/site/settings';
import type { Db } from '../../platform/db/schema';
import { isFull, ownBatch, type Batch, type Interest } from './choose-batch';
import type { Facts } from './fill-in';

/** What is read of a course's document (mfe-training/src/course/fields.server.ts). A service has none of it. */
const courseFields = z.object({
  title: z.string().catch(''),
  fee: z.string().catch(''),
  syllabus: z
    .object({ file: z.object({ src: z.string() }).nullable() })
    .optional()
    .catch(undefined),
  stages: z.array(z.object({ modules: z.array(z.unknown()) })).catch([]),
});

/**
 * Gives the facts of the first of a lead's interests that is a published course or service. All are the owner's words, and
 * none a visitor's. A sample batch is invented, so it is never quoted.
 */
export async function readCourseFacts(
  db: Db,
  siteUrl: string,
  allInterests: Interest[],
  language: Language = 'en',
): Promise<(interests: Interest[]) => Facts> {
  const { name: company, timeZone } = await readSettings(db);
  const today = dayOf(new Date(), timeZone);
  const seats = await countSeats(db);
  const allBatches = (await readLists(db)).batches
    .filter(({ sample }) => !sample)
    .map((batch) => ({
      ...batch,
      hasBegun: batch.date < today,
      isFull: isFull(batch, seats.get(batch.id) ?? 0),
    }));
  const hindiBatches = language === 'hi' ? (await readHindiLists(db)).batches : [];
  const inLanguage = (batch?: Batch): ListItem<'batches'> | undefined =>
    hindiBatches.find(({ id }) => id === batch?.id) ?? batch;
  const prices = await readCoursePrices(db);
  const wanted = new Set(allInterests.map(({ slug }) => slug));
  const courses = new Map<string, { facts: Facts; batches: Batch[] }>();
  for (const { id, slug, name, path } of await readCatalogue(db)) {
    if (!wanted.has(slug)) continue;
    const hindi = language === 'hi' ? await translateDocument(db, id, language) : null;
    const { title, fee, syllabus, stages } = courseFields.parse(hindi ?? (await readDocument(db, id)).data);
    const hasPdf = syllabus && stages.some(({ modules }) => modules.length > 0);
    const link =
      syllabus?.file?.src ?? (hasPdf ? `/syllabus/${slug}.pdf` : path && pathIn(hindi ? 'hi' : 'en', path));
    courses.set(slug, {
      facts: { course: (hindi && title) || name, fee, syllabus: link ? siteUrl + link : undefined },
      batches: allBatches.filter(({ interest }) => interest === slug),
    });
  }

  return (interests) => {
    const slug = interests.find((one) => courses.has(one.slug))?.slug ?? '';
    const { facts, batches = [] } = courses.get(slug) ?? {};
    const own = ownBatch(
      batches,
      interests.filter((one) => one.slug === slug),
    );
    const batch = inLanguage(own ?? batches.find((one) => !one.hasBegun && !one.isFull));
    const price = batch?.price ?? prices.get(slug);
    return {
      company,
      ...facts,
      batch: batch && formatDay(batch.date, language) + (batch.timing && ` (${batch.timing})`),
      fee: price ? formatRupees(price.amount) : inLanguage(own)?.fee || facts?.fee || batch?.fee,
    };
  };
}
