const QUARTER_HOUR_MS = 900_000;
const MOST_REMEMBERED = 10_000;

/** Turns moments into what the site's clocks show, and back. */
export interface SiteTime {
  /** `2027-01-15 10:30:00.000+05:30`: readable, sortable, and exact wherever it is read again. */
  write(moment: Date): string;
  /** `clock` is the time on the wall, counted as if it were UTC. */
  fromClock(clock: number): Date;
}

export function siteTime(timeZone: string): SiteTime {
  const format = new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' });
  // Intl is the slowest part of a row, and an offset changes only on a quarter of an hour.
  const known = new Map<number, { text: string; ms: number }>();

  function offsetAt(moment: number): { text: string; ms: number } {
    const quarter = Math.floor(moment / QUARTER_HOUR_MS);
    let offset = known.get(quarter);
    if (!offset) {
      const text = /[+-]\d\d:\d\d/.exec(format.format(moment))?.[0] ?? '+00:00';
      offset = { text, ms: -Date.parse(`1970-01-01T00:00${text}`) };
      if (known.size >= MOST_REMEMBERED) known.clear();
      known.set(quarter, offset);
    }
    return offset;
  }

  return {
    write(moment) {
      const { text, ms } = offsetAt(moment.getTime());
      return new Date(moment.getTime() + ms).toISOString().replace('T', ' ').replace('Z', text);
    },
    fromClock: (clock) => new Date(clock - offsetAt(clock - offsetAt(clock).ms).ms),
  };
}
