import type { Enquiry, LeadEvent, LeadStatus, Win } from '@parkota/api-contract';
import type { Generated, Selectable } from 'kysely';
import type { SharingTables } from './sharing/tables';
import type { SourceTables } from './sources/tables';

export interface LeadTables extends SharingTables, SourceTables {
  leads: {
    id: Generated<number>;
    name: string;
    email: string | null;
    phone: string | null;
    /** Every phone and email that finds this lead, the two above included. Emails are in lower case. */
    contacts: Generated<string[]>;
    /** Those that staff took away. No enquiry brings them back. */
    removedContacts: Generated<string[]>;
    status: Generated<LeadStatus>;
    lostReason: string | null;
    topic: string | null;
    source: string;
    /** Every name, email and phone that the person gave, folded as a search is. */
    search: string;
    /** The details were edited or merged, and may therefore differ from the first enquiry's. */
    corrected: Generated<boolean>;
    assigneeId: number | null;
    followUpAt: Date | null;
    doNotContact: Generated<boolean>;
    /** The follow-up time of which its counsellor was last reminded. */
    remindedOf: Date | null;
    isLate: Generated<boolean>;
    /** When it last became late. This stays when it is answered. */
    lateAt: Date | null;
    firstContactAt: Date | null;
    /** Kept when a new enquiry reopens the lead, so that the win still counts. */
    wonAt: Date | null;
    lastEnquiryAt: Generated<Date>;
    createdAt: Generated<Date>;
  };
  /** What the contract shows of an enquiry, and what it does not. Only the intake adds rows. */
  enquiries: Omit<Enquiry, 'spam' | 'createdAt'> & {
    serial: Generated<number>;
    key: string | null;
    /** A digest of what the visitor filled in, by which a repeat is known. */
    fingerprint: string;
    importId: string | null;
    /** Who typed in a walk-in. */
    addedBy: number | null;
    createdAt: Generated<Date>;
  };
  /** An event without a lead waits under Spam with its enquiry. */
  leadEvents: Omit<LeadEvent, 'id' | 'createdAt'> & {
    id: Generated<number>;
    leadId: number | null;
    /** From here on, only of a line that makes a lead Won. One that is taken back holds no seat, so has no batch. */
    amount: number | null;
    interest: string | null;
    batchId: number | null;
    creditedId: string | null;
    /** Whose the lead was at the time. */
    earnerId: number | null;
    isTakenBack: Generated<boolean>;
    toldMetaAt: Date | null;
    createdAt: Generated<Date>;
  };
  /** A view of the wins that stand, imported ones included. */
  wins: Omit<Win, 'wonAt'> & { leadId: number; earnerId: number | null; wonAt: Date };
  /** All that is left of someone who had said no and was erased: see `opt_out_digest`. */
  erasedOptOuts: { digest: string; erasedAt: Generated<Date> };
  /** Written by triggers. `name` is a status, `assignee:ID` or `spam`. */
  leadTallies: { name: string; change: number };
}

export type LeadRow = Selectable<LeadTables['leads']>;
export type EnquiryRow = Selectable<LeadTables['enquiries']>;
export type EventRow = Selectable<LeadTables['leadEvents']>;
