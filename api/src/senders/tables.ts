import type { HeldCall, Refusals, SourceKind, SourceLabel } from '@parkota/api-contract';
import type { ColumnType, Generated, Selectable } from 'kysely';
import type { SentLead } from './sent-lead';

type Json<Value> = ColumnType<Value, string | undefined, string>;

export interface SourceTables {
  sources: {
    id: Generated<number>;
    kind: SourceKind;
    name: string;
    secret: string;
    appSecret: string | null;
    pageToken: string | null;
    /** These three are of a WhatsApp number. */
    accessToken: string | null;
    phoneNumberId: string | null;
    businessAccountId: string | null;
    lastCallAt: Date | null;
    lastLeadAt: Date | null;
    lastTestAt: Date | null;

    refusedCount: Generated<number>;
    refusedReason: Refusals['reason'] | null;
    lastRefusedAt: Date | null;
    /** `lastCallAt` as each day's check found it, oldest first. */
    recentCalls: Json<string[]>;
    /** The `lastCallAt` after which the owner was told that it is quiet. */
    quietSince: Date | null;

    /** What the owner has said of its labels. */
    chosenLabels: Json<SourceLabel[]>;
    /** The labels of its latest leads, as they were read. */
    seenLabels: Json<SourceLabel[]>;
    lacksName: Generated<boolean>;

    /** Meta's leads from before this have all been asked for. */
    catchUpFrom: Generated<Date>;
    catchUpAt: Generated<Date>;
    catchUpProblem: string | null;
    lastMissedAt: Date | null;
  };
  /** The ids that a catch-up can still meet. A lead that was erased or dismissed meanwhile is not fetched again. */
  seenMetaIds: { sourceId: number; id: string; seenAt: Generated<Date> };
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
    /** Of a lead that had no phone or email, so that it can be read again. */
    lead: Json<Omit<SentLead, 'sentAt'> & { sentAt?: string }> | null;
    /** Null until a try has failed. */
    problem: string | null;
    createdAt: Generated<Date>;
  };
}

export type SourceRow = Selectable<SourceTables['sources']>;
