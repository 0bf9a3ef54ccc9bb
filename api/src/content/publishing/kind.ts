import type { Item, ItemInput, ItemWords } from '@parkota/api-contract';
import type { ItemKind } from '@parkota/api-contract/rules/publishing';
import type { FileRule } from '@parkota/api-contract/rules/uploads';
import type { Expression, Updateable } from 'kysely';
import type { z } from 'zod';
import type { Db } from '../../platform/db/schema';
import { HttpError } from '../../platform/http/errors';
import type { Media } from '../media';
import type { ItemTable, PublishingTables } from './tables';

/** How much of an item is read: for a card, for a list with its text, or for its own page. */
export type Extent = 'brief' | 'listed' | 'whole';

type Columns<Table extends ItemTable> = Updateable<PublishingTables[Table]>;

export type StoredFiles = Partial<Record<string, Media>>;

/** Whatever has versions: a post, a bulletin, a trending topic, a document, a list's item or the settings. */
export interface Versioned {
  noun: string;
  isPlural?: boolean;
  versionColumn:
    | 'postId'
    | 'bulletinId'
    | 'topicId'
    | 'documentId'
    | 'listItemId'
    | 'settingsId'
    | 'translationId';
}

/** All of those but the settings can go into the bin. */
export interface Removable extends Versioned {
  table: ItemTable | 'documents' | 'listItems';
}

/** All that makes posts, bulletins and trending topics differ. The rest of this folder serves any of them. */
export interface Kind<
  Answer extends Item = Item,
  Input extends ItemInput = ItemInput,
  Table extends ItemTable = ItemTable,
> extends Removable {
  path: ItemKind;
  table: Table;
  /** The text that a search reads, spelt as its index is. */
  searched: Expression<string>;
  /** The order in which visitors see them. */
  order: Expression<unknown>;
  answer: z.ZodType<Answer>;
  input: z.ZodType<Input>;
  files: Record<string, FileRule>;
  /** The file without which a new item is refused. */
  requiredFile?: string;
  /** In any order. `siteUrl` lets a whole item know the site's own pictures by their full address. */
  read(db: Db, ids: number[], extent: Extent, siteUrl?: string): Promise<Answer[]>;
  /** The columns that are slow to work out. It runs before the save's transaction, so that nobody waits for it. */
  prepare?(db: Db, input: Input, id?: number, siteUrl?: string): Promise<Columns<Table>>;
  /** Its other columns after a save. One that is undefined keeps what is stored. */
  columns(
    input: Input,
    files: StoredFiles,
    stored: Answer | undefined,
    transaction: Db,
  ): Columns<Table> | Promise<Columns<Table>>;
  wordsOf(item: Answer): ItemWords;
  /** Where words can link to pages: `pin` adds the pages' ids to a version, and `follow` reads it as of today. */
  links?: {
    pin(db: Db, words: ItemWords, siteUrl?: string): Promise<object>;
    follow(db: Db, kept: ItemWords): Promise<ItemWords>;
  };
}

export function notFound({ noun }: Versioned): HttpError {
  return new HttpError(404, `${noun.charAt(0).toUpperCase()}${noun.slice(1)} not found.`);
}
