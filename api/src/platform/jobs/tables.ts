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
  };
  /** The last day or minute for which a recurring job was queued. */
  jobRounds: { name: string; round: string };
  /** Has one row while sending is held, and none otherwise. */
  sendingHold: { isOnly: Generated<boolean>; heldAt: Generated<Date> };
}
