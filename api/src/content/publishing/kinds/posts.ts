import { post, postInput, type Post, type PostInput } from '@parkota/api-contract';
import { cutText } from '@parkota/api-contract/rules/cut-text';
import { FILE_RULES } from '@parkota/api-contract/rules/uploads';
import { sql } from 'kysely';
import { loadMedia } from '../../media';
import type { Kind } from '../kind';
import { markdownWords, renderMarkdown } from '../markdown';
import { ITEM_SELECTION, toItem } from '../visibility';
import { thumbnailColumns, toThumbnail } from './thumbnail';

const EXCERPT_LENGTH = 300;

export const posts: Kind<Post, PostInput, 'posts'> = {
  path: 'posts',
  noun: 'post',
  table: 'posts',
  versionColumn: 'postId',
  searched: sql`title || ' ' || author || ' ' || content`,
  order: sql`publish_at desc, id desc`,
  answer: post,
  input: postInput,
  files: { thumbnail: FILE_RULES.thumbnail },

  async read(db, ids, extent, siteUrl) {
    const rows = await db
      .selectFrom('posts')
      .select([...ITEM_SELECTION, 'author', 'excerpt', 'format', 'thumbnailId', 'thumbnailAlt'])
      .select((extent === 'brief' ? sql<string>`''` : sql<string>`content`).as('content'))
      .where('id', 'in', ids)
      .execute();
    const mediaOf = await loadMedia(
      db,
      rows.map((row) => row.thumbnailId),
    );
    return Promise.all(
      rows.map(async ({ author, content, excerpt, format, ...row }) => ({
        ...toItem(row),
        ...toThumbnail(mediaOf(row.thumbnailId), row.thumbnailAlt),
        author,
        content,
        excerpt,
        format,
        body: extent === 'whole' && format === 'markdown' ? await renderMarkdown(db, content, siteUrl) : null,
      })),
    );
  },

  columns(input, files, stored) {
    const { author, content, format = stored?.format ?? 'text' } = input;
    const excerpt = cutText(format === 'markdown' ? markdownWords(content) : content, EXCERPT_LENGTH);
    return { author, content, format, excerpt, ...thumbnailColumns(input, files) };
  },

  wordsOf: ({ title, author, content, format }) => ({ title, author, content, format }),
};
