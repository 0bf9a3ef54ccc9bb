// A release says only what its own fields were called. The site remembers that, so that an earlier release can read what
// was saved under a later name, and a later one need not repeat its `was`.
import type { FieldSchema } from './field-schema';
import { namedParts, otherNamesOf } from './former-names';
import type { Kind } from './kind';

/** Two names of one field. */
export interface FieldRename {
  /** The kind's name and those of the groups that the field is in, such as `job.pay`. */
  parent: string;
  name: string;
  was: string;
}

type Shape = Pick<Kind, 'name' | 'schema'>;

function renamesIn(schema: FieldSchema, parent: string): FieldRename[] {
  return namedParts(schema).flatMap(([name, part]) => [
    ...otherNamesOf(part).map((was) => ({ parent, name, was })),
    ...renamesIn(part, `${parent}.${name}`),
  ]);
}

/** What a release's kinds say with `was`. */
export const renamesOf = (kinds: Shape[]): FieldRename[] =>
  kinds.flatMap(({ name, schema }) => renamesIn(schema, name));

/** Every name of a field, its own first. `parents` are all the spellings of the group that it is in. */
function namesOf(own: string, parents: string[], renames: FieldRename[]): string[] {
  const here = renames.filter(({ parent }) => parents.includes(parent));
  const names = new Set([own]);
  for (const known of names) {
    for (const { name, was } of here) if (name === known || was === known) names.add(name).add(was);
  }
  return [...names];
}

/** Leaves out the spellings that no rename uses, or they would multiply with each level. */
function spellingsOf(parents: string[], names: string[], renames: FieldRename[]): string[] {
  return parents
    .flatMap((parent) => names.map((name) => `${parent}.${name}`))
    .filter((path) => renames.some(({ parent }) => `${parent}.`.startsWith(`${path}.`)));
}

function withNames(schema: FieldSchema, parents: string[], renames: FieldRename[]): FieldSchema {
  if (parents.length === 0) return schema;
  if (schema.items) return { ...schema, items: withNames(schema.items, parents, renames) };
  const parts = namedParts(schema);
  const named = parts.map(([name, part]): [string, FieldSchema] => {
    const names = namesOf(name, parents, renames);
    const was = names.filter((other) => !parts.some(([sibling]) => sibling === other));
    const inner = withNames(part, spellingsOf(parents, names, renames), renames);
    return [name, was.length > 0 ? { ...inner, was } : inner];
  });
  if (schema.oneOf) return { ...schema, oneOf: named.map(([, type]) => type) };
  return schema.properties ? { ...schema, properties: Object.fromEntries(named) } : schema;
}

/** The kinds, with every name that each field has had on this site in its `was`. */
export function withRenames<Given extends Shape>(kinds: Given[], known: FieldRename[]): Given[] {
  if (known.length === 0) return kinds;
  return kinds.map((kind) => {
    const stored = known.filter(({ parent }) => `${parent}.`.startsWith(`${kind.name}.`));
    if (stored.length === 0) return kind;
    return { ...kind, schema: withNames(kind.schema, [kind.name], [...stored, ...renamesOf([kind])]) };
  });
}

function clashesIn(schema: FieldSchema, path: string, parents: string[], renames: FieldRename[]): string[] {
  const parts = parents.length > 0 ? namedParts(schema) : [];
  return parts.flatMap(([name, part], at) => {
    const names = namesOf(name, parents, renames);
    const twin = parts.slice(at + 1).find(([sibling]) => names.includes(sibling))?.[0];
    return twin
      ? `By \`was\`, "${name}" and "${twin}" in ${path} are names of one field, so their values would be mixed. Use a name that no field there has had.`
      : clashesIn(part, `${path}.${name}`, spellingsOf(parents, names, renames), renames);
  });
}

/** A sentence for each two fields of one group that these renames would make one. */
export const nameClashes = (kinds: Shape[], renames: FieldRename[]): string[] =>
  kinds.flatMap(({ name, schema }) => clashesIn(schema, name, [name], renames));

/** A sentence for each `was` that stands on a list's item, which has no name. */
export function strayRenames(schema: FieldSchema, path: string): string[] {
  const { items } = schema;
  if (items?.was) return [`The items of ${path} have no name, so \`was\` belongs on the list.`];
  if (items) return strayRenames(items, path);
  return namedParts(schema).flatMap(([name, part]) => strayRenames(part, `${path}.${name}`));
}
