import type { ImportChoices, ImportConflicts, ImportRun } from '@parkota/api-contract';
import type { ColumnType, Generated, JSONColumnType, Selectable } from 'kysely';
import type { RowNotes } from '../row-notes';
import type { Standing } from './fees/standings';

type Counted = 'rowsDone' | 'added' | 'merged' | 'skipped' | 'removed' | 'leadsKept';

export interface ImportTables {
  imports: Pick<ImportRun, 'id' | 'fileName' | 'author' | 'state' | 'rows' | 'rejected'> &
    Record<Counted, Generated<number>> & {
      authorId: number | null;
      /** For the new leads whose rows name nobody. */
      assigneeId: number | null;
      /** The newest lead, enquiry and line of history from before it began. */
      lastLeadId: number;
      lastSerial: number;
      lastEventId: number;
      /** An undo has dealt with the leads up to this one. */
      undoneUpTo: Generated<number>;
      /** Imports take turns in this order. One that was stuck goes to the back when it is tried again. */
      queuedAt: Generated<Date>;
      isStuck: Generated<boolean>;
      headings: string[];
      notes: string[];
      rowNotes: JSONColumnType<RowNotes>;
      replacesStaffWork: boolean;
      conflicts: JSONColumnType<ImportConflicts, never>;
      createdAt: Generated<Date>;
    };
  /** What is still to be stored. A step is deleted by the transaction that stores it, so none is stored twice. */
  importSteps: { importId: string; place: number; packed: Uint8Array; createdAt: Generated<Date> };
  importRejections: { importId: string; row: number; message: string; cells: string[] };
  /** An enquiry that was here already and that an import listed again; as it was before, if the import added to it. */
  importRepeats: {
    importId: string;
    enquiryId: string;
    before: ColumnType<object | null, string | null, never>;
  };
  /** An admission that was here already, as it was before an import changed its fee or what is paid. */
  importFees: {
    id: Generated<number>;
    importId: string;
    admissionId: number;
    before: JSONColumnType<Standing>;
  };
  /** What a person said of a file, by a digest of its headings. */
  importLayouts: { key: string; choices: JSONColumnType<ImportChoices>; usedAt: Generated<Date> };
}

export type Import = Selectable<ImportTables['imports']>;

/** What storing rows needs to know of their import. */
export type Run = Pick<
  Import,
  'id' | 'author' | 'authorId' | 'assigneeId' | 'lastLeadId' | 'replacesStaffWork'
>;
