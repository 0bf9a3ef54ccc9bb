// The one policy for all background work: jobs, reactions to events, deliveries and imports.
import { sql, type RawBuilder } from 'kysely';

export const RETRY_POLICY = {
  /** The wait doubles after each failure, from the first to the longest. */
  firstWaitSeconds: 10,
  longestWaitSeconds: 300,
  /** About two and a half minutes, so that a moment's outage troubles nobody. */
  tellOwnerAfterTries: 5,
  giveUpAfterDays: 3,
  /** A run that keeps ending its process must not be tried for days. */
  giveUpAfterCrashes: 5,
};

export const inSeconds = (seconds: number): RawBuilder<Date> =>
  sql`now() + make_interval(secs => ${seconds})`;

export function nextTryAfter(tries: number): RawBuilder<Date> {
  return inSeconds(
    Math.min(RETRY_POLICY.firstWaitSeconds * 2 ** (tries - 1), RETRY_POLICY.longestWaitSeconds),
  );
}

/** An error's words, cut to what is worth storing. */
export function problemOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return message.replaceAll('\0', '').slice(0, 500);
}
