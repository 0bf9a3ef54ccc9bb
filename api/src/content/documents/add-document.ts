import type { NewDocument } from '@parkota/api-contract';
import { MOST_DOCUMENTS } from '@parkota/api-contract/rules/documents';
import {
  blankOf,
  conform,
  documentId,
  isData,
  type Data,
  type FieldSchema,
  type SectionKind,
} from '@parkota/contract/documents';
import type { Db } from '../../platform/db/schema';
import { HttpError, invalid } from '../../platform/http/errors';
import { recordVersion } from '../publishing/versions';
import { requireFreePath, tidyPath } from './addresses';
import { followLinks } from './follow-links';
import { readKinds } from './live-kinds';
import { readDocument } from './read-documents';
import { dataColumns, toJson } from './store-data';
import { DOCUMENTS } from './tables';

/** What a new document begins as. */
interface Origin {
  kind: SectionKind;
  data: Data;
  /** What was typed and not yet published. */
  draft?: Data | null;
  claims: string[];
}

async function findOrigin(db: Db, { copyOf, kind: name, template }: NewDocument): Promise<Origin> {
  if (copyOf) return readDocument(db, copyOf);
  const kind = (await readKinds(db)).find((candidate) => candidate.name === name);
  if (!kind)
    throw invalid({ kind: name ? `There is no kind "${name}".` : 'Give a kind, or a document to copy.' });
  const chosen = kind.templates?.find((candidate) => !template || candidate.name === template);
  if (template && !chosen) throw invalid({ template: `There is no template "${template}".` });
  const data = chosen?.data ?? blankOf(kind.schema);
  const whole = conform(kind.schema, isData(data) ? data : {}).data;
  return { kind, data: await followLinks(db, kind, whole), claims: [] };
}

/** Without what belongs to the original alone, such as its PDF. */
function copyOfFields({ properties = {} }: FieldSchema, data: Data): Data {
  const fields = Object.entries(properties).map(([name, field]) => {
    const value = data[name];
    if (field.copied === false) return [name, blankOf(field)];
    return [name, field.properties && isData(value) ? copyOfFields(field, value) : value];
  });
  return { ...data, ...Object.fromEntries(fields) };
}

/** Unique among all kinds, since an enquiry's interest is the slug alone. */
function freeSlug(wanted: string, names: string[]): string {
  const taken = new Set(names.map((name) => name.slice(name.indexOf('.') + 1)));
  const base =
    wanted
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.join('-')
      .slice(0, 70) ?? 'new';
  let slug = base;
  for (let number = 2; taken.has(slug); number++) slug = `${base}-${number}`;
  return slug;
}

/** Makes a draft, and gives its id. Call it inside `changeSite`. */
export async function addDocument(db: Db, request: NewDocument, savedBy: string | null): Promise<string> {
  const { kind, claims, ...origin } = await findOrigin(db, request);
  if (!kind.plural) throw new HttpError(400, `The site has one ${kind.label}, and no more can be added.`);
  const rows = await db.selectFrom('documents').select('name').execute();
  const starting = (await readKinds(db)).flatMap(({ documents }) => documents);
  if (rows.length - starting.length >= MOST_DOCUMENTS)
    throw new HttpError(
      400,
      `A site may have at most ${MOST_DOCUMENTS.toLocaleString('en')} documents of its own. Empty the bin, or delete some.`,
    );

  if (kind.hasPage && !request.path) throw invalid({ path: 'Give the page an address' });
  const path = kind.hasPage ? tidyPath(request.path ?? '') : null;
  if (path) await requireFreePath(db, path);
  const renew = (words: Data): Data => ({
    ...(request.copyOf ? copyOfFields(kind.schema, words) : words),
    // A copy of last season's campaign must not begin as ended.
    ...(words.endsOn ? { endsOn: '' } : {}),
    ...(request.title && { title: request.title }),
  });
  const data = renew(origin.data);
  const draft = origin.draft ? toJson(renew(origin.draft)) : null;
  const slug = freeSlug(
    path?.split('/').at(-1) ?? request.title ?? kind.name,
    rows.map(({ name }) => name),
  );
  const name = documentId(kind.name, slug);
  const row = await db
    .insertInto('documents')
    .values({ ...dataColumns(kind, data), draft, name, path, claims, status: 'draft', updatedAt: new Date() })
    .returning(['id', 'version'])
    .executeTakeFirstOrThrow();
  await recordVersion(db, DOCUMENTS, row, toJson(data), savedBy);
  return name;
}
