// Brings two people's changes together. Changes to different fields both hold; the same field is a conflict.
import { isData, isSame, ROW_KEY, withRowKeys, type Data } from '@parkota/contract/documents';
import { asData, fieldsOf, pathTo, type FormField } from '../form/schema';
import { alignRows, type Sides } from './align-rows';

/** Both changed this field. Until the person has chosen, the form holds their own value. */
export interface Conflict {
  path: string;
  theirs: unknown;
  /** Their values of the fields that go with it, by path. */
  along?: Data;
}

/** Every text of the row is new, so it is another thing now, and half of it would not fit half of the old one. */
function isRewritten(schema: FormField, base: Data, row: Data): boolean {
  const filled = fieldsOf(schema, base).filter(
    ([name, field]) => !field.enum && typeof base[name] === 'string' && base[name],
  );
  return filled.length > 1 && filled.every(([name]) => !isSame(base[name], row[name]));
}

/** With `isOwnSave`, theirs is what the API made of this person's own save, which needs no consent. */
export function merge(
  root: FormField,
  given: Sides<Data>,
  { isOwnSave = false } = {},
): { data: Data; conflicts: Conflict[] } {
  const conflicts: Conflict[] = [];

  /** Where the two differ in a field that takes others along, all of those come from one side. */
  function mergeTied(
    field: FormField,
    name: string,
    path: string,
    { base, mine, theirs }: Sides<Data>,
  ): Data {
    if (!field.takesAlong || isSame(mine[name], theirs[name])) return {};
    const names = [name, ...field.takesAlong];
    const pick = (side: Data): Data => Object.fromEntries(names.map((one) => [one, side[one]]));
    if (isSame(pick(theirs), pick(base))) return pick(mine);
    if (isSame(pick(mine), pick(base)) && (isOwnSave || !field.needsConsent?.(theirs[name])))
      return pick(theirs);
    const along = Object.fromEntries(field.takesAlong.map((one) => [pathTo(path, one), theirs[one]]));
    conflicts.push({ path: pathTo(path, name), theirs: theirs[name], along });
    return pick(mine);
  }

  function mergeGroup(schema: FormField, path: string, sides: Sides<Data>): Data {
    const { base, mine, theirs } = sides;
    const fields = fieldsOf(schema, mine);
    const before = conflicts.length;
    const merged: Data = Object.assign(
      {},
      ...fields.map(([name, field]) => mergeTied(field, name, path, sides)),
    );
    for (const [name, field] of fields) {
      if (name in merged) continue;
      merged[name] = mergeValue(field, pathTo(path, name), {
        base: base[name],
        mine: mine[name],
        theirs: theirs[name],
      });
    }
    const isFlatRow = ROW_KEY in base && fields.every(([, { items, properties }]) => !items && !properties);
    if (
      conflicts.length === before ||
      !isFlatRow ||
      ![mine, theirs].some((row) => isRewritten(schema, base, row))
    )
      return { ...theirs, ...merged };
    conflicts.splice(before, Infinity, { path, theirs });
    return mine;
  }

  function mergeValue(schema: FormField, path: string, { base, mine, theirs }: Sides): unknown {
    if (schema.type === 'object' && isData(base) && isData(mine) && isData(theirs))
      return mergeGroup(schema, path, { base, mine, theirs });
    const { items, widget } = schema;
    if (items && widget === 'list' && Array.isArray(base) && Array.isArray(mine) && Array.isArray(theirs)) {
      const rows = alignRows({ base, mine, theirs });
      if (rows) return rows.map((row, at) => mergeValue(items, pathTo(path, at), row));
    }
    if (isSame(theirs, base) || isSame(theirs, mine)) return mine;
    if (isSame(mine, base)) return theirs;
    conflicts.push({ path, theirs });
    return mine;
  }

  const base = withRowKeys(root, given.base);
  const sides = {
    base,
    mine: withRowKeys(root, given.mine, base),
    theirs: withRowKeys(root, given.theirs, base),
  };
  return { data: withRowKeys(root, asData(mergeValue(root, '', sides))), conflicts };
}
