import type { PaymentKind, PaymentMode } from '@parkota/api-contract';
import type { Generated, GeneratedAlways, Selectable } from 'kysely';
import type { Mergeable } from '../leads/tables';

export interface AdmissionTables {
  /** What was sold. One that is not cancelled holds its batch's seat, and counts in Results. */
  admissions: Mergeable & {
    id: Generated<number>;
    /** None once the person is erased. */
    leadId: number | null;
    /** The enquiry that has the credit. */
    enquiryId: string | null;
    /** The agreed fee. A refund lowers it. */
    amount: number | null;
    /** What the fee would have been without a discount. */
    price: number | null;
    discountReason: string | null;
    /** A trigger keeps this and `refunded` equal to the sums of `payments`. */
    paid: GeneratedAlways<number>;
    refunded: GeneratedAlways<number>;
    /** False until someone says what was paid before the fee book. Until then it has no instalments. */
    isPaidKnown: Generated<boolean>;
    /** Zero once cancelled, and null while what was paid is unknown. */
    balance: GeneratedAlways<number | null>;
    /** The secret part of the student's link. */
    studentToken: Generated<string>;
    interest: string | null;
    batchId: number | null;
    /** Whose the lead was at the time. */
    earnerId: number | null;
    /** The import that made it, until staff change it. */
    importId: string | null;
    admittedAt: Generated<Date>;
    /** When staff entered it, if they dated it on an earlier day. */
    enteredAt: Date | null;
    /** It was imported without a date, so `admittedAt` is only the time of the import. */
    isUndated: Generated<boolean>;
    /** Its course as a file named it, by which the next file finds it. */
    listedAs: string | null;
    cancelledAt: Date | null;
    cancellingImportId: string | null;
    toldMetaAt: Date | null;
  };
  /** A plan is written whole. Triggers then keep `amount` and `unpaid`, which add up to the fee and the balance. */
  instalments: {
    admissionId: number;
    /** From 1, by date. */
    position: number;
    dueOn: string;
    planned: number;
    /** Less than was planned after a refund, and perhaps zero. */
    amount: GeneratedAlways<number>;
    unpaid: GeneratedAlways<number>;
  };
  /** The ledger. The database refuses to change or delete an entry. */
  payments: {
    id: Generated<number>;
    admissionId: number;
    kind: PaymentKind;
    /** Always above zero. */
    amount: number;
    mode: PaymentMode | null;
    reference: string | null;
    /** The day on which the money moved. A reversal has the day on which it was made. */
    paidOn: string;
    reason: string | null;
    reversesId: number | null;
    reversedKind: PaymentKind | null;
    /** The other end of a transfer. */
    otherAdmissionId: number | null;
    /** Who handled the money. A reversal names the same person as its entry, so that their cash adds up. */
    takerId: number | null;
    takenBy: string | null;
    recordedBy: string | null;
    importId: string | null;
    /** A digest of the request and its `Idempotency-Key`. */
    requestKey: string | null;
    createdAt: Generated<Date>;
    /** The reference in capitals, without spaces or punctuation. */
    referenceKey: GeneratedAlways<string | null>;
    /** What the entry adds to the admission's `paid`, to money collected, and to money refunded. Each may be negative. */
    paidChange: GeneratedAlways<number>;
    collected: GeneratedAlways<number>;
    refunded: GeneratedAlways<number>;
  };
  /** Written by a trigger, so that a later change of fee or a cancellation leaves an earlier day's report as it was. */
  feeChanges: {
    id: Generated<number>;
    admissionId: number;
    /** The admission itself, and not a later change. */
    isNew: boolean;
    /** What it adds to fees agreed, before refunds, and to fees cancelled. Each may be negative. */
    admitted: number;
    cancelled: number;
    happenedAt: Date;
  };
  /** What Results knew of an admission's enquiry, once that is erased. None of it tells who it was. */
  erasedCredits: {
    admissionId: number;
    /** The id that their lead had, so that two admissions count as one person's. */
    person: number;
    enquiredAt: Date;
    source: string;
    campaign: string | null;
    page: string | null;
    subject: string | null;
  };
}

export type AdmissionRow = Selectable<AdmissionTables['admissions']>;
export type PaymentRow = Selectable<AdmissionTables['payments']>;
