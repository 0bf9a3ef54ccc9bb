import type { ItemWords, PostFormat, ProseNode } from '@parkota/api-contract';
import type { LinkedPages } from '@parkota/contract/release';
import type { Generated, JSONColumnType } from 'kysely';

export interface ItemColumns {
  id: Generated<number>;
  title: string;
  isDraft: Generated<boolean>;
  /** An item that is no draft is public from this moment on. Nothing is written when the moment comes. */
  publishAt: Date | null;
  version: Generated<number>;
  sample: Generated<boolean>;
  createdAt: Generated<Date>;
  updatedAt: Generated<Date>;
  /** When it went into the bin. */
  deletedAt: Date | null;
}

export interface ThumbnailColumns {
  thumbnailId: number | null;
  /** The name that this item's file was uploaded by. Null is its name in the library. */
  thumbnailName: string | null;
  thumbnailAlt: Generated<string>;
}

export interface PublishingTables {
  posts: ItemColumns &
    ThumbnailColumns & {
      author: string;
      content: string;
      excerpt: string;
      slug: string;
      tags: Generated<string[]>;
      searchTitle: Generated<string>;
      searchDescription: Generated<string>;
      format: PostFormat;
      links: JSONColumnType<LinkedPages, string | undefined>;
      /** It was public at some save, so links to its address may be about. */
      wasPublic: Generated<boolean>;
      /** The rendered Markdown, and its words without marks. Null for plain text, and until an old post is rendered. */
      body: JSONColumnType<ProseNode[] | null, string | null, string | null>;
      words: string | null;
    };
  bulletins: ItemColumns &
    ThumbnailColumns & { author: string; description: string; pdfId: number; pdfName: string | null };
  topics: ItemColumns & {
    description: string;
    displayOrder: Generated<number>;
    mediaId: number;
    mediaAlt: Generated<string>;
    mediaName: string | null;
    pdfId: number | null;
    pdfName: string | null;
  };
  /** One row for each save, the latest too. It belongs to one thing of one kind. */
  itemVersions: {
    id: Generated<number>;
    postId: number | null;
    bulletinId: number | null;
    topicId: number | null;
    documentId: number | null;
    listItemId: number | null;
    /** Always 1: the settings are saved as one. */
    settingsId: number | null;
    translationId: number | null;
    version: number;
    words: JSONColumnType<ItemWords>;
    savedBy: string | null;
    savedAt: Generated<Date>;
  };
}

export const ITEM_TABLES = ['posts', 'bulletins', 'topics'] as const;
export type ItemTable = (typeof ITEM_TABLES)[number];
