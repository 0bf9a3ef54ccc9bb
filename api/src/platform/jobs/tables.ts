import type { Generated, JSONColumnType } from 'kysely';

export interface JobTables {
  /** A row for each run that has yet to succeed. */
  jobs: {
    id: Generated<string>;
    /** Runs that are due go in the order in which they were queued. */
    serial: Generated<number>;
    name: string;
    data: JSONColumnType<object>;
    runAt: Generated<Date>;
    tries: Generated<number>;
    /** While it runs. A run that outlasts this is taken to have died with its process. */
    heldUntil: Date | null;
    /** Counted as a try begins and cleared as it ends, so it grows only when the process dies. */
    unfinishedTries: Generated<number>;
    failingSince: Date | null;
    problem: string | null;
    /** It is kept, but runs only if the owner tries it again. */
    isGivenUp: Generated<boolean>;
    /** The owner has been told that it keeps failing. */
    isTold: Generated<boolean>;
    /** Another run's success has ended its wait once. */
    wasWoken: Generated<boolean>;
  };
  /** The last day or minute for which a recurring job was queued. */
  jobRounds: { name: string; round: string };
  /** Has one row while sending is held, and none otherwise. */
  sendingHold: { isOnly: Generated<boolean>; heldAt: Generated<Date> };
}
