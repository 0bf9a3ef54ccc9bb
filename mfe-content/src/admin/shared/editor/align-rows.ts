// Which row is which, after two people have added, moved, changed and removed some.
import { isSame, keyOfRow } from '@parkota/contract/documents';

export interface Sides<Value = unknown> {
  /** What both began from. */
  base: Value;
  mine: Value;
  theirs: Value;
}

/** A row's place in `base`. A new row is an object, which equals no other. */
type Place = number | { added: unknown };

/** A group is found by its key. A line of text has none: it is found as it is, or else by the line above it. */
function trace(base: unknown[], rows: unknown[]): Place[] {
  const places = rows.map(() => -1);
  function pair(isPair: (at: number, place: number) => boolean): void {
    for (const at of rows.keys()) {
      if (places[at] === -1)
        places[at] = base.findIndex((_, place) => isPair(at, place) && !places.includes(place));
    }
  }
  if (rows.some(keyOfRow)) pair((at, place) => keyOfRow(rows[at]) === keyOfRow(base[place]));
  else {
    pair((at, place) => at === place && isSame(rows[at], base[place]));
    pair((at, place) => isSame(rows[at], base[place]));
    pair((at, place) => (at === 0 ? place === 0 : place > 0 && places[at - 1] === place - 1));
  }
  return places.map((place, at) => (place === -1 ? { added: rows[at] } : place));
}

const isOld = (place: Place): place is number => typeof place === 'number';

/** The merged list's rows. Undefined when they were put in two new orders, or one removed what the other changed. */
export function alignRows({ base, mine, theirs }: Sides<unknown[]>): Sides[] | undefined {
  const [own, others] = [trace(base, mine), trace(base, theirs)];
  const sidesOf = (place: number): Sides => ({
    base: base[place],
    mine: mine[own.indexOf(place)] ?? base[place],
    theirs: theirs[others.indexOf(place)] ?? base[place],
  });
  const stays = (place: Place): boolean => !isOld(place) || (own.includes(place) && others.includes(place));
  const removed = [...base.keys()].filter((place) => !stays(place)).map(sidesOf);
  if (removed.some((row) => !isSame(row.mine, row.base) || !isSame(row.theirs, row.base))) return undefined;

  const orderOf = (places: Place[]): string => places.filter(isOld).filter(stays).join();
  const unmoved = orderOf([...base.keys()]);
  const [leading, following] = orderOf(others) === unmoved ? [own, others] : [others, own];
  if (![unmoved, orderOf(leading)].includes(orderOf(following))) return undefined;

  // What the other side added goes under the row that it followed there, and under the leading side's additions.
  const order = leading.filter(stays);
  let after = -1;
  for (const place of following.filter(stays)) {
    if (isOld(place)) after = order.indexOf(place);
    else if (!leading.some((one) => !isOld(one) && isSame(one.added, place.added))) {
      while (typeof order[after + 1] === 'object') after++;
      order.splice(++after, 0, place);
    }
  }
  return order.map((place) =>
    isOld(place) ? sidesOf(place) : { base: place.added, mine: place.added, theirs: place.added },
  );
}
