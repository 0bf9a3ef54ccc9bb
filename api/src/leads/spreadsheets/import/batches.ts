const SIZE = 2000;

/** Few enough for one statement to be quick, and enough for the round trips not to count. */
export function* batchesOf<Item>(items: Item[]): Generator<Item[]> {
  for (let at = 0; at < items.length; at += SIZE) yield items.slice(at, at + SIZE);
}
