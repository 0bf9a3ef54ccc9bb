import type { LeadPerson } from '@parkota/api-contract';
import type { Generated } from 'kysely';
import type { Mergeable } from '../tables';

interface OfALead extends Mergeable {
  id: Generated<number>;
  leadId: number;
  importId: string | null;
  createdAt: Generated<Date>;
}

export interface DealTables {
  /** A merged lead may have one tag twice. A removed one keeps its row, so that no file puts it back. */
  leadTags: OfALead & { tag: string; isRemoved: Generated<boolean> };
  /** Their phones and emails join no enquiry to the lead. */
  leadPeople: OfALead & Omit<LeadPerson, 'id' | 'doNotContact'>;
  /** A row without a lead names a file that is still arriving, or that is to be removed from storage. */
  leadAttachments: Mergeable & {
    id: Generated<string>;
    leadId: number | null;
    name: string;
    bytes: number;
    author: string;
    authorId: number | null;
    isArriving: Generated<boolean>;
    createdAt: Generated<Date>;
  };
}

/** Their rows go with a lead when it is merged, and with an enquiry when it is moved. */
export const DEAL_TABLES = ['leadTags', 'leadPeople', 'leadAttachments'] as const;
