import type { ReleaseName } from '@parkota/api-contract';
import {
  conform,
  isData,
  isFilled,
  namedParts,
  partNamed,
  withRenames,
  type Data,
  type FieldSchema,
  type Kind,
} from '@parkota/contract/documents';
import { kindsOf, readKinds, readRenames } from '../../content/documents/live-kinds';
import { outsideBin } from '../../content/documents/read-documents';
import { isOfKinds, readOwnersWords } from '../../content/documents/unreadable';
import { tellOwner } from '../../messages/tell-owner';
import type { Context } from '../../platform/context';
import type { Db } from '../../platform/db/schema';
import { listSome } from './list-some';

const MOST_FIELDS_NAMED = 12;

/** The names that lead to each filled value. A block is one by being there. */
function* filledIn(schema: FieldSchema, value: unknown, names: string[]): Generator<string[]> {
  if (!isFilled(schema, value)) return;
  if (schema.items && Array.isArray(value)) {
    for (const row of value) yield* filledIn(schema.items, row, names);
  } else if (schema.oneOf && isData(value)) {
    const [type = '', group] = partNamed(schema, String(value.type)) ?? [];
    yield [...names, type];
    if (group) yield* filledIn(group, value, [...names, type]);
  } else if (schema.properties && isData(value)) {
    for (const [name, field] of namedParts(schema)) yield* filledIn(field, value[name], [...names, name]);
  } else yield names;
}

/** The path of the first of these fields that the live schema has and the next one lacks. */
function firstDropped(live: FieldSchema, next: FieldSchema, [step, ...rest]: string[]): string | undefined {
  const [name, own] = (step && partNamed(live, step)) || [];
  if (!name || !own) return undefined;
  const heir = partNamed(next, name)?.[1];
  if (!heir) return name;
  const inner = firstDropped(own, heir, rest);
  return inner && `${name}.${inner}`;
}

/** A draft's value of another type, or its choice that has gone, would be read as blank. */
function blankedIn(live: FieldSchema, next: FieldSchema, draft: Data): string[] {
  const read = conform(live, draft, 'shape').data;
  const filled = new Set([...filledIn(live, read, [])].map((names) => names[0]));
  return Object.keys(conform(next, read, 'shape').faults)
    .map((path) => path.split('.')[0] ?? '')
    .filter((name) => filled.has(partNamed(live, name)?.[0]));
}

/** The fields that have Hindi of the owner's, which a document may have although its English follows the release. */
async function readHindiFields(db: Db, kinds: Kind[]): Promise<{ id: string; names: string[] }[]> {
  const rows = await db
    .selectFrom('translations')
    .innerJoin(
      (eb) =>
        eb.selectFrom('documents').select(['id', 'name']).where(isOfKinds(kinds)).where(outsideBin).as('own'),
      (join) => join.onRef('own.id', '=', 'translations.documentId'),
    )
    .select(['own.name as id', 'words', 'draft'])
    .execute();
  return rows.flatMap(({ id, words, draft }) =>
    [...(words?.texts ?? []), ...(draft?.texts ?? [])]
      .filter(({ isSpare, isByModel }) => !isSpare && !isByModel)
      .map(({ field }) => ({ id, names: field.replaceAll('*', '').split('/').filter(Boolean) })),
  );
}

/** Names each field that the live release shows, that the owner has filled, and that these kinds have no place for. */
export async function dropObjection(db: Db, section: string, brought: Kind[]): Promise<string | undefined> {
  const kinds = withRenames(brought, await readRenames(db));
  const heirOf = ({ name }: Kind): FieldSchema | undefined =>
    kinds.find((kind) => kind.name === name)?.schema;
  const changed = (await readKinds(db)).filter(
    (kind) => kind.section === section && JSON.stringify(kind.schema) !== JSON.stringify(heirOf(kind)),
  );
  if (changed.length === 0) return undefined;

  const dropped = new Map<string, Set<string>>();
  function note(kind: Kind, id: string, find: (next: FieldSchema) => (string | undefined)[]): void {
    const next = heirOf(kind);
    for (const field of next ? find(next) : ['']) {
      if (field === undefined) continue;
      const name = field ? `"${field}" of ${kind.name}` : `every field of ${kind.name}`;
      dropped.set(name, (dropped.get(name) ?? new Set()).add(id));
    }
  }

  for (const { id, kind, data, draft, deletedAt } of await readOwnersWords(db, changed)) {
    if (deletedAt) continue;
    const { schema } = kind;
    const filled = [data, draft].flatMap((words) =>
      words ? [...filledIn(schema, conform(schema, words, 'shape').data, [])] : [],
    );
    note(kind, id, (next) => {
      const gone = filled.flatMap((names) => firstDropped(schema, next, names) ?? []);
      return gone.length > 0 || !draft ? gone : blankedIn(schema, next, draft);
    });
  }
  for (const { id, names } of await readHindiFields(db, changed)) {
    const kind = changed.find(({ name }) => id.startsWith(`${name}.`));
    if (kind) note(kind, id, (next) => [firstDropped(kind.schema, next, names)]);
  }
  if (dropped.size === 0) return undefined;

  const fields = [...dropped].map(
    ([name, { size }]) => `${name} (${size} ${size === 1 ? 'document' : 'documents'})`,
  );
  return `It drops what the owner has filled in: ${listSome(fields, MOST_FIELDS_NAMED)}.`;
}

/** For a release that is about to go live at a start. An upgrade must not be held back, so the owner is told instead. */
export async function tellOfDropped(
  { db, jobs }: Pick<Context, 'db' | 'jobs'>,
  name: ReleaseName,
): Promise<void> {
  const { section, version } = name;
  const dropped = await dropObjection(db, section, await kindsOf(db, name));
  if (!dropped) return;
  await tellOwner(db, jobs, {
    key: `dropped:${section}:${version}`,
    title: `The new release of "${section}" leaves out some of your words`,
    text: [
      `The release ${version} went live when the site started. ${dropped}`,
      "Your words are kept, and come back if you roll back. If those fields only have new names, ask the section's team to give each its old name as `was`.",
    ].join('\n\n'),
    path: '/admin/releases',
    isTrouble: true,
  });
}
