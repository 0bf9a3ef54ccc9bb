// Lasts as long as the visitor's tab. A browser may refuse storage altogether, and then only a convenience is lost.

export function recall<Value>(name: string): Value | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(`parkota:${name}`) ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

/** `undefined` forgets it. */
export function remember(name: string, value: unknown): void {
  try {
    if (value === undefined) sessionStorage.removeItem(`parkota:${name}`);
    else sessionStorage.setItem(`parkota:${name}`, JSON.stringify(value));
  } catch {
    // See above.
  }
}

/** A name that holds for this entry of the tab's history alone: Back and a reload find it, and a link does not. */
export function onThisEntry(name: string): string {
  return `kept:${history.state?.key}:${name}`;
}
