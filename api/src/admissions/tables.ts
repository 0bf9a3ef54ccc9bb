import type { Generated, Selectable } from 'kysely';
import type { Mergeable } from '../leads/tables';

export interface AdmissionTables {
  /** What was sold. One that is not cancelled holds its batch's seat, and counts in Results. */
  admissions: Mergeable & {
    id: Generated<number>;
    /** None once the person is erased. */
    leadId: number | null;
    /** The enquiry that has the credit. */
    enquiryId: string | null;
    amount: number | null;
    interest: string | null;
    batchId: number | null;
    /** Whose the lead was at the time. */
    earnerId: number | null;
    /** The import that made it, until staff change it. */
    importId: string | null;
    admittedAt: Generated<Date>;
    cancelledAt: Date | null;
    cancellingImportId: string | null;
    toldMetaAt: Date | null;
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
