/** At most `size` items: both ends, then the middle, the quarters and so on, so that it is fair wherever it is cut short. */
export function fairSample<Item>(items: Item[], size: number): Item[] {
  const last = items.length - 1;
  const chosen = new Set([0, last]);
  for (let parts = 2; chosen.size < Math.min(size, items.length); parts *= 2) {
    for (let part = 1; part < parts; part += 2) chosen.add(Math.round((last * part) / parts));
  }
  return [...chosen].slice(0, size).flatMap((index) => items.slice(index, index + 1));
}
