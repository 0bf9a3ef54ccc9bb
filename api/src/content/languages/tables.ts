import type { ProseNode, TranslatedSubject } from '@parkota/api-contract';
import type { Layer } from '@parkota/contract/documents';
import { sql, type ColumnType, type Generated, type GeneratedAlways, type SqlBool } from 'kysely';

type OptionalJson<Value> = ColumnType<Value | null, string | null | undefined, string | null>;

/** The column that says whose words a row holds. */
export const OWNER_COLUMNS = {
  documents: 'documentId',
  posts: 'postId',
  bulletins: 'bulletinId',
  topics: 'topicId',
  lists: 'listItemId',
  settings: 'settingsId',
} as const satisfies Record<TranslatedSubject, string>;

export interface LanguageTables {
  /** A row is made by the first save. It follows its English into the bin, and is erased with it. */
  translations: Record<(typeof OWNER_COLUMNS)[TranslatedSubject], number | null> & {
    id: Generated<number>;
    language: 'hi';
    /** What was last published. */
    words: OptionalJson<Layer>;
    revision: GeneratedAlways<string | null>;
    /** A post's published content, as Markdown. */
    rendered: OptionalJson<{ body: ProseNode[]; excerpt: string }>;
    draft: OptionalJson<Layer>;
    isHidden: Generated<boolean>;
    version: Generated<number>;
    publishedAt: GeneratedAlways<Date | null>;
    updatedAt: Generated<Date>;
    /** A trigger copies it from the English. */
    deletedAt: GeneratedAlways<Date | null>;
  };
}

export const isShown = sql<SqlBool>`(translations.words is not null and not translations.is_hidden)`;

export const TRANSLATIONS = { noun: 'translation', versionColumn: 'translationId' } as const;
