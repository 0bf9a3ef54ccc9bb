import { CHOSEN_FIELDS } from '@parkota/contract/documents';
import { sql } from 'kysely';
import { listDocuments } from '../../content/documents/read-documents';
import type { Db } from '../../platform/db/schema';
import type { NewEnquiry } from './read-enquiry';

const LABELS = { email: 'Email', phone: 'Phone', message: 'Message' };

/**
 * A message for each field that an enquiry lacks and the owner requires. Only a form that the owner has saved counts, so
 * a program that posts to an unedited one needs no more than a name and a contact.
 */
export async function findMissingFields(
  db: Db,
  enquiry: NewEnquiry,
): Promise<Record<string, string> | undefined> {
  const empty = CHOSEN_FIELDS.filter((name) => !enquiry[name]);
  if (empty.length === 0) return undefined;
  const edited = await db
    .selectFrom('documents')
    .select(['name', sql<Record<string, unknown> | null>`data -> 'requires'`.as('requires')])
    .where('name', 'like', `%.${enquiry.form}`)
    .execute();

  for (const { name, requires } of edited) {
    const missing = empty.filter((field) => requires?.[field] === true);
    if (missing.length === 0) continue;
    const [document] = await listDocuments(db, sql`name = ${name}`);
    if (document?.kind.role !== 'form') continue;
    return Object.fromEntries(missing.map((field) => [field, `${LABELS[field]} is required`]));
  }
  return undefined;
}
