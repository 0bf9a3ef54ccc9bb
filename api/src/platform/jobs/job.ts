import type { Context } from '../context';

/**
 * Work that is done in the background, by whichever replica is free. A job that throws is tried again, and one
 * that a crash cut short is run again, so running it twice must do no harm.
 */
export interface Job<Data extends object = object> {
  name: string;
  /** `data` is out of erasure's reach, so it holds ids and never a personal detail. */
  run(context: Context, data: Data): Promise<unknown>;
  /** Also run it once on each of the site's days, at this hour or as soon after it as the API is up. */
  dailyAt?: number;
  /** Also run it about once a minute, on one replica. */
  everyMinute?: true;
  /** It sends something out of the site, so it waits, and uses up no tries, while sending is held. */
  sends?: true;
  /** Called at each start of the API, before any job runs. */
  onStart?(context: Context): Promise<unknown>;
  retry?: RetryPolicy;
  /** After this long a run is taken to have died with its process. Fifteen minutes unless given. */
  timeoutSeconds?: number;
}

/** The wait doubles after each failure, from the first to the longest. */
export interface RetryPolicy {
  times: number;
  firstWaitSeconds: number;
  longestWaitSeconds: number;
}

export const USUAL_RETRY: RetryPolicy = { times: 8, firstWaitSeconds: 30, longestWaitSeconds: 3600 };

export function waitAfter(failures: number, { firstWaitSeconds, longestWaitSeconds }: RetryPolicy): number {
  return Math.min(firstWaitSeconds * 2 ** (failures - 1), longestWaitSeconds);
}
