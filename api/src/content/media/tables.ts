import type { FileKind } from '@parkota/api-contract/rules/uploads';
import type { Generated, JSONColumnType, Selectable } from 'kysely';

/** One object in storage. */
export interface Part {
  name: string;
  type: string;
  bytes: number;
  /** Only a picture's WebP parts have one. They are listed from the narrowest to the widest. */
  size?: { width: number; height: number };
}

export interface MediaTables {
  /** An item refers to its file with `integer references media`. A row's content never changes. */
  media: {
    id: Generated<number>;
    /** Random, so that the address of a draft's file cannot be guessed. */
    key: string;
    kind: FileKind;
    /** As on the editor's computer. */
    name: string;
    parts: JSONColumnType<Part[]>;
    /** It came with the sample content. Such a PDF says so on its first page. */
    sample: Generated<boolean>;
    keepUntil: Date | null;
    createdAt: Generated<Date>;
  };
}

export type Media = Selectable<MediaTables['media']>;
