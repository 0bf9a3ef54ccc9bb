// What the site says in the owner's name, and they have yet to stand behind.
import type { LaunchChecklist } from '@parkota/api-contract';
import { cutText } from '@parkota/api-contract/rules/cut-text';
import { conform, leavesOf, textsOf, type FieldSchema } from '@parkota/contract/documents';
import { sql } from 'kysely';
import type { Db } from '../../platform/db/schema';
import { canPromise } from '../documents/claims';
import { listDocuments, outsideBin, titleOf } from '../documents/read-documents';

const EXCERPT_LENGTH = 240;

/** A field that is empty promises nothing. Figures come first, so that the excerpt's end hides none. */
function describeClaim(field: FieldSchema | undefined, value: unknown): { label: string; words: string }[] {
  if (!field || ![...leavesOf(field, value)].some((leaf) => leaf.value)) return [];
  const hasFigure = (text: string): number => Number(/\d/.test(text));
  const texts = textsOf(field, value);
  const promises = texts.filter(canPromise).toSorted((a, b) => hasFigure(b) - hasFigure(a));
  const words =
    (promises.length > 0 ? promises : texts).join(' · ') || (typeof value === 'number' ? String(value) : '');
  return [{ label: field.title, words: cutText(words, EXCERPT_LENGTH) }];
}

/** The published documents that hold a claim. */
export async function listClaims(db: Db): Promise<LaunchChecklist['claims']> {
  const rows = await db
    .selectFrom('documents')
    .select(['name', 'data'])
    .where(sql<boolean>`cardinality(claims) > 0`)
    .execute();
  const edited = new Map(rows.map(({ name, data }) => [name, data]));
  return (await listDocuments(db)).flatMap((document) => {
    const { id, path, kind, starting, status } = document;
    if (status !== 'published' || document.claims.length === 0) return [];
    const { data } = conform(kind.schema, edited.get(id) ?? starting?.data ?? {}, 'shape');
    const fields = document.claims.flatMap((name) =>
      describeClaim(kind.schema.properties?.[name], data[name]),
    );
    const group = kind.plural ?? (kind.hasPage ? 'Pages' : 'Shared words');
    return fields.length > 0
      ? { id, title: titleOf(document), path, group, fields, isReadWhole: kind.isReadWhole ?? false }
      : [];
  });
}

export async function listNewWording(db: Db): Promise<LaunchChecklist['newWording']> {
  const documents = await listDocuments(db, sql`${outsideBin} and is_earlier`);
  return documents.map((document) => ({ id: document.id, title: titleOf(document) }));
}

/** An item stops being a sample when its words are edited, but its PDF goes on saying that it is one. */
export async function listSampleFiles(db: Db): Promise<LaunchChecklist['sampleFiles']> {
  const found: LaunchChecklist['sampleFiles'] = [];
  for (const kind of ['bulletins', 'topics'] as const) {
    const items = await db
      .selectFrom(kind)
      .select(['id', 'title'])
      .where('pdfId', 'in', db.selectFrom('media').select('id').where('sample', '=', true))
      .where((eb) => eb.and({ sample: false, isDraft: false }))
      .where('deletedAt', 'is', null)
      .execute();
    found.push(...items.map((item) => ({ ...item, kind })));
  }
  return found;
}
