import type { Data, DocumentStatus, FieldRename } from '@parkota/contract/documents';
import type { ColumnType, Generated, GeneratedAlways } from 'kysely';

type OptionalJson = ColumnType<Data | null, string | null | undefined, string | null>;

export interface DocumentTables {
  /** A row for every document that a live release has brought or the owner has made. Null follows the release. */
  documents: {
    id: Generated<number>;
    /** Its public id: its kind and its slug. */
    name: string;
    data: OptionalJson;
    revision: GeneratedAlways<string | null>;
    endsOn: GeneratedAlways<string | null>;
    /** Copied from `data`, so that a list and a search need not read it. */
    title: Generated<string>;
    words: Generated<string>;
    /** Data that only its preview shows. */
    draft: OptionalJson;
    status: DocumentStatus | null;
    path: string | null;
    formerPaths: Generated<string[]>;
    position: number | null;
    /** The claims that the owner has yet to change or confirm. */
    claims: string[] | null;
    /** Its data is the wording that the site showed before an upgrade. */
    isEarlier: Generated<boolean>;
    /** The live release cannot read its data, as after a rollback. */
    isUnreadable: Generated<boolean>;
    version: Generated<number>;
    previewKey: Generated<string>;
    /** When visitors last got other words. */
    publishedAt: GeneratedAlways<Date | null>;
    updatedAt: Date | null;
    deletedAt: Date | null;
  };
  /** Each `was` of a release that has been live. They outlive their releases, as the words that they find do. */
  fieldRenames: FieldRename;
  redirects: { id: Generated<number>; from: string; to: string };
}

/** How documents take part in the versions and the bin that they share with posts. */
export const DOCUMENTS = { noun: 'document', table: 'documents', versionColumn: 'documentId' } as const;
