// Brings two people's changes together. Changes to different fields both hold; the same field is a conflict.
import { isData, type Data } from '@parkota/contract/documents';
import { asData, fieldsOf, pathTo, type FormField } from '../form/schema';

/** Both changed this field. Until the person has chosen, the form holds their own value. */
export interface Conflict {
  path: string;
  theirs: unknown;
}

interface Sides<Value = unknown> {
  /** What both began from. */
  base: Value;
  mine: Value;
  theirs: Value;
}

/** The API trims text, and may give fields in another order. Neither is a change. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, at) => isSame(item, b[at]));
  if (isData(a) && isData(b)) return Object.keys({ ...a, ...b }).every((name) => isSame(a[name], b[name]));
  const plain = (value: unknown): unknown => (typeof value === 'string' ? value.trim() : (value ?? ''));
  return plain(a) === plain(b);
}

/** The number of fields with words that two rows have in common. A block's type does not count. */
function likeness(a: unknown, b: unknown): number {
  const isShared = ([name, value]: [string, unknown]): boolean =>
    name !== 'type' && !isSame(value, '') && !isSame(value, []) && isSame(value, asData(b)[name]);
  return Object.entries(asData(a)).filter(isShared).length;
}

/** Rows have no ids. So each is traced to its place in `base`: as it is, else by likeness, else by its neighbour. -1 is a new one. */
function trace(base: unknown[], rows: unknown[]): number[] {
  const places = rows.map(() => -1);
  const free = new Set(base.keys());
  function pair(scoreOf: (at: number, place: number) => number): void {
    for (const at of rows.keys()) {
      if (places[at] !== -1) continue;
      let [best, most] = [-1, 0];
      for (const place of free) {
        const score = asData(rows[at]).type === asData(base[place]).type ? scoreOf(at, place) : 0;
        if (score > most) [best, most] = [place, score];
      }
      places[at] = best;
      free.delete(best);
    }
  }
  pair((at, place) => Number(at === place && isSame(rows[at], base[place])));
  pair((at, place) => Number(isSame(rows[at], base[place])));
  pair((at, place) => likeness(rows[at], base[place]) * (at === place ? 2 : 1));
  pair((at, place) => Number(at === 0 ? place === 0 : place > 0 && places[at - 1] === place - 1));
  return places;
}

/** The merged list's rows, each with its three sides. Undefined when both moved rows, or one removed what the other changed. */
function alignRows({ base, mine, theirs }: Sides<unknown[]>): Sides[] | undefined {
  const places = { mine: trace(base, mine), theirs: trace(base, theirs) };
  const keepsOrder = (traced: number[]): boolean => base.every((_, place) => traced[place] === place);
  // The side that moved, put in or removed rows gives the order. The other may only have added some at the end.
  const isMineLeading = keepsOrder(places.theirs);
  if (!isMineLeading && !keepsOrder(places.mine)) return undefined;
  const [leading, order, other] = isMineLeading ? [mine, places.mine, theirs] : [theirs, places.theirs, mine];
  if (base.some((row, place) => !order.includes(place) && !isSame(row, other[place]))) return undefined;

  const alone = (row: unknown): Sides => ({ base: row, mine: row, theirs: row });
  const rows = order.map((place, at) => {
    if (place === -1) return alone(leading[at]);
    const [own, others] = isMineLeading ? [leading[at], other[place]] : [other[place], leading[at]];
    return { base: base[place], mine: own, theirs: others };
  });
  const added = other
    .slice(base.length)
    .filter((row) => !leading.some((one, at) => order[at] === -1 && isSame(one, row)));
  return [...rows, ...added.map(alone)];
}

export function merge(root: FormField, given: Sides<Data>): { data: Data; conflicts: Conflict[] } {
  const conflicts: Conflict[] = [];

  function mergeValue(schema: FormField, path: string, { base, mine, theirs }: Sides): unknown {
    if (isSame(theirs, base) || isSame(theirs, mine)) return mine;
    if (isSame(mine, base)) return theirs;
    const { items } = schema;
    if (schema.type === 'object' && isData(base) && isData(mine) && isData(theirs)) {
      const merged = fieldsOf(schema, mine).map(([name, field]) => [
        name,
        mergeValue(field, pathTo(path, name), { base: base[name], mine: mine[name], theirs: theirs[name] }),
      ]);
      return { ...theirs, ...Object.fromEntries(merged) };
    }
    if (
      items &&
      schema.widget === 'list' &&
      Array.isArray(base) &&
      Array.isArray(mine) &&
      Array.isArray(theirs)
    ) {
      const rows = alignRows({ base, mine, theirs });
      if (rows) return rows.map((row, at) => mergeValue(items, pathTo(path, at), row));
    }
    conflicts.push({ path, theirs });
    return mine;
  }

  return { data: asData(mergeValue(root, '', given)), conflicts };
}
