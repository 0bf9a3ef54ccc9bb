import type { FileKind } from '@parkota/api-contract/rules/uploads';
import type { Generated, JSONColumnType, Selectable } from 'kysely';

/** One object in storage. */
export interface Part {
  name: string;
  type: string;
  bytes: number;
  /** Only a picture's WebP parts have one. They are listed from the narrowest to the widest. */
  size?: { width: number; height: number };
  /** The key in the object's name, where that is not its file's key. */
  storedUnder?: string;
}

export interface MediaTables {
  /** An entry of the library. Replacing a file makes a new one, which takes over its addresses and uses. */
  media: {
    id: Generated<number>;
    /** Random, so that the address of a draft's file cannot be guessed. */
    key: string;
    kind: FileKind;
    /** As on the editor's computer. */
    name: string;
    /** Those under which it was uploaded again, for searches. */
    otherNames: Generated<string>;
    /** What a new use starts with. Null until a use or an editor gives it one. */
    alt: string | null;
    parts: JSONColumnType<Part[]>;
    /** SHA-256 of its widest or only part. Null until a file from before the library has been read. */
    digest: string | null;
    /** It came with the sample content. Such a PDF says so on its first page. */
    sample: Generated<boolean>;
    /** Nothing has used it since it was uploaded. */
    awaitsUse: Generated<boolean>;
    previewKey: Generated<string>;
    /** A row that has one is not in the library: it is on its way in or out, and is removed after this time. */
    discardAt: Date | null;
    createdAt: Generated<Date>;
  };
  /** Every address that was given out. A trigger keeps those of bulletins and topics. */
  fileAddresses: {
    id: Generated<number>;
    key: string;
    /** The file that it leads to now. */
    mediaId: number | null;
    /** For an item's own address, the file that it was made for. */
    firstMediaId: number | null;
    bulletinId: number | null;
    topicId: number | null;
    /** The item's column that holds the file. Null for an address of the library's. */
    field: 'pdf_id' | 'media_id' | null;
    isCurrent: Generated<boolean>;
  };
  /** Written only by the `file_uses` trigger, which every table of content has. */
  fileUses: {
    source: string;
    sourceId: string;
    key: string;
    isBinned: boolean;
    inField: boolean;
    followsField: boolean;
  };
}

export type Media = Selectable<MediaTables['media']>;
