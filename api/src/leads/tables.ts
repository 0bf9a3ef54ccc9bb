import type {
  DeskHours,
  DeskSettings,
  Enquiry,
  LeadEvent,
  LeadStatus,
  PlanStep,
} from '@parkota/api-contract';
import type { Language } from '@parkota/contract/language';
import type { ColumnType, Generated, GeneratedAlways, JSONColumnType, Selectable } from 'kysely';

/** Who or what changed a lead. */
export type Cause = 'staff' | 'file' | 'enquiry' | 'reply' | 'merge' | 'rule' | 'system';

/** Of every row that belongs to a lead. While that lead is merged into another, `leadId` is the other's and this is its own. */
export interface Mergeable {
  mergedFrom: number | null;
}

export interface LeadTables {
  leads: {
    id: Generated<number>;
    name: string;
    email: string | null;
    phone: string | null;
    /** The further phones and emails that staff typed in. */
    addedContacts: Generated<string[]>;
    /** Those that staff took away. No enquiry brings them back. */
    removedContacts: Generated<string[]>;
    status: Generated<LeadStatus>;
    lostReason: string | null;
    assigneeId: number | null;
    followUpAt: Date | null;
    /** An import or an upgrade found it long overdue, so it is no next step. */
    isFollowUpStale: Generated<boolean>;
    /** When they enquired, until staff take them up. An imported row does not count. */
    askedAt: Date | null;
    /** How many steps of the follow-up plan are done. It is zero again once the plan is stopped. */
    planStep: Generated<number>;
    /** When the next is due. Null unless the plan is running. */
    planDueAt: Date | null;
    /** This person has asked not to be contacted. */
    optedOut: Generated<boolean>;
    /** By staff. Until then, the enquiries tell: see `LEAD_LANGUAGE`. */
    chosenLanguage: Language | null;
    /** By staff, and empty for none. Until then, the enquiries tell: see `company_of`. */
    chosenCompany: string | null;
    expectedValue: number | null;
    isLate: Generated<boolean>;
    /** When it last became late. This stays when it is answered. */
    lateAt: Date | null;
    firstContactAt: Date | null;
    /** The enquiry that last brought it back. The next admission is credited to it. */
    reopenedBy: string | null;

    /** The row stays as it was at the merge, so that removing the link gives it back. */
    mergedInto: number | null;
    /** None for a merge that was made before they could be undone. */
    mergedAt: Date | null;
    isSpam: Generated<boolean>;
    /** The follow-up time of which its counsellor was last reminded. */
    remindedOf: Date | null;
    /** The `planDueAt` of the step that the desk last tried to send by itself. */
    planTriedFor: Date | null;

    /** The follow-up, or else the plan's step. */
    nextStepAt: GeneratedAlways<Date | null>;
    /** The same, but a long overdue follow-up counts too. Due today goes by it. */
    dueAt: GeneratedAlways<Date | null>;
    /** Null for someone who is not to be contacted, and for a closed lead without a follow-up. */
    standing: GeneratedAlways<'new' | 'planned' | 'quiet' | null>;

    /** A trigger keeps this: they, or someone with one of their phones or emails, have opted out. */
    doNotContact: Generated<boolean>;
    /** This and the rest follow from the above and the enquiries: every phone and email that finds the lead, in lower case. */
    contacts: Generated<string[]>;
    /** What the latest enquiry was about. */
    topic: string | null;
    /** Where the first came from. */
    source: string;
    company: string | null;
    /** The same for every way of writing the company. */
    companyKey: ColumnType<string | null, never, never>;
    /** All that the lead is found by, folded as a search is. Its first line has the person's names, phones and emails. */
    search: string;
    lastEnquiryAt: Generated<Date>;
    createdAt: Generated<Date>;
  };
  /**
   * What the contract shows of an enquiry, and what it does not. Only the intake adds rows. Spam has a `spamReason`;
   * it has a lead only if staff marked that lead as spam.
   */
  enquiries: Omit<Enquiry, 'spam' | 'createdAt'> &
    Mergeable & {
      serial: Generated<number>;
      key: string | null;
      /** A digest of what the visitor filled in, by which a repeat is known. */
      fingerprint: string;
      importId: string | null;
      /** Who typed in a walk-in. */
      addedBy: number | null;
      /** The event that its form chose, which may since have been deleted. */
      eventId: number | null;
      createdAt: Generated<Date>;
    };
  /** For people to read. No state is worked out from it. */
  leadHistory: Omit<LeadEvent, 'id' | 'createdAt' | 'problem'> &
    Mergeable & {
      id: Generated<number>;
      leadId: number;
      admissionId: number | null;
      importId: string | null;
      createdAt: Generated<Date>;
    };
  /** Each change of one column of a lead, with the value before. `change_lead` writes them. */
  leadChanges: {
    id: Generated<number>;
    leadId: number;
    /** As the database spells it. */
    field: string;
    before: ColumnType<unknown, never, string>;
    after: unknown;
    cause: Cause;
    enquiryId: string | null;
    importId: string | null;
    /** The lead whose merge brought the value. */
    mergedId: number | null;
    createdAt: Generated<Date>;
  };
  /** All that is left of someone who had said no and was erased: see `opt_out_digest`. */
  erasedOptOuts: { digest: string; erasedAt: Generated<Date> };
  /** The browser of a visitor from Meta who agreed that Meta be told. Meta takes no website event without it. */
  adBrowsers: { enquiryId: string; userAgent: string };
  /** The stages of a lead from an Instant Form that Meta has been told. */
  toldStages: { enquiryId: string; stage: string; toldAt: Generated<Date> };
  /** What a chat's code stands for. It has a row for each day, in UTC, on which a visitor had it. */
  chatCodes: { code: string; day: string; page: string; source: string; campaign: string | null };
  /** Written by triggers. `name` is a status, `assignee:ID`, `spam`, or a standing and its assignee, as in `quiet:0`. */
  leadTallies: { name: string; change: number };
  /** One row. */
  followUpPlan: { steps: JSONColumnType<PlanStep[]>; sendsMail: boolean; sendsWhatsapp: boolean };
  /** One row. */
  deskSettings: Omit<DeskSettings, 'hours'> & { hours: JSONColumnType<DeskHours> };
}

export type LeadRow = Selectable<LeadTables['leads']>;
export type EnquiryRow = Selectable<LeadTables['enquiries']>;
export type ChangeRow = Selectable<LeadTables['leadChanges']>;
