import type { FeeSums } from '@parkota/api-contract';

export type Dimension = 'total' | 'counsellor' | 'batch' | 'mode' | 'cash';

/** Triggers append each change of the fee book to these, so that a report's time follows its days and not its students. */
export interface FeeReportTables {
  collectionTallies: FeeSums & { day: string; dimension: Dimension; name: string | null; isFolded: boolean };
  dueTallies: {
    /** Folding gives all that is long overdue one day. */
    dueOn: string;
    assigneeId: number | null;
    batchId: number | null;
    amount: number;
    isFolded: boolean;
  };
}
