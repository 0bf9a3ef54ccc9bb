import type { HeldCall, SourceKind } from '@parkota/api-contract';
import type { Generated, Selectable } from 'kysely';

export interface SourceTables {
  sources: {
    id: Generated<number>;
    kind: SourceKind;
    name: string;
    secret: string;
    appSecret: string | null;
    pageToken: string | null;
    lastCallAt: Date | null;
    lastLeadAt: Date | null;
    lastTestAt: Date | null;
  };
  /** What a sender has been thanked for, and is no enquiry yet. */
  heldCalls: {
    /** Also the id of the job that fetches its answers. */
    id: Generated<string>;
    sourceId: number;
    state: HeldCall['state'];
    /** While it is waiting, the sender's id of the lead. */
    body: string;
    /** Of the body, so that a repeat is held once. */
    digest: string;
    /** Null until a try has failed. */
    problem: string | null;
    createdAt: Generated<Date>;
  };
}

export type SourceRow = Selectable<SourceTables['sources']>;
