import type { Context } from '../context';
import type { Db } from '../db/schema';

/**
 * Work that is done in the background, by whichever replica is free. A job that throws is tried again by the retry
 * policy, and one that a crash cut short is run again, so running it twice must do no harm.
 */
export interface Job<Data extends object = object> {
  name: string;
  /** `data` and the message of what it throws are out of erasure's reach, so they never hold a personal detail. */
  run(context: Context, data: Data): Promise<unknown>;
  /** Also run it once on each of the site's days, at this hour or as soon after it as the API is up. */
  dailyAt?: number;
  /** Also run it about once a minute, on one replica. */
  everyMinute?: true;
  /** It sends something out of the site, so it waits, and uses up no tries, while sending is held. */
  sends?: true;
  /** Asked before each run is taken. While it says so, the whole queue waits in its order, and uses up no tries. */
  mustWait?(context: Context): Promise<boolean>;
  /** Called at each start of the API, before any job runs. */
  onStart?(context: Context): Promise<unknown>;
  /** A run that takes longer has failed. Fifteen minutes unless given. */
  timeoutSeconds?: number;
  /** Only for work whose outside source keeps it for longer than the policy's three days. */
  giveUpAfterDays?: number;

  /** What the owner reads when it fails, such as "Calling the webhook". Its name as words unless given. */
  title?: string;
  /** The admin's page that says more about a failure. */
  path?: string;
  /** Tells the owner what is lost by cancelling a run. */
  ifCancelled?: string;
  /** Says which run this is, and its problem where the feature has a better account than the error's. */
  describe?(db: Db, data: Data): Promise<{ subject?: string | null; problem?: string | null } | undefined>;
  /** These three keep the feature's own rows in step with a failed run. */
  onGiveUp?(transaction: Db, data: Data): Promise<unknown>;
  onRetry?(transaction: Db, data: Data): Promise<unknown>;
  onCancel?(transaction: Db, data: Data): Promise<unknown>;
}

/** A run throws it when its turn has not come. It is run again after so long, and has not failed. */
export class Postponed extends Error {
  constructor(readonly seconds: number) {
    super('Its turn has not come.');
  }
}

export function titleOf({ name, title }: Job): string {
  return title ?? name.charAt(0).toUpperCase() + name.slice(1).replaceAll('-', ' ');
}
