import { post, postInput, TOO_MANY_TAGS, type Post, type PostInput } from '@parkota/api-contract';
import { cutText } from '@parkota/api-contract/rules/cut-text';
import { POST_LIMITS } from '@parkota/api-contract/rules/publishing';
import { FILE_RULES } from '@parkota/api-contract/rules/uploads';
import { sql } from 'kysely';
import { invalid } from '../../../platform/http/errors';
import { loadMedia, ownFile } from '../../media';
import type { Kind } from '../kind';
import { renderMarkdown } from '../markdown/render-markdown';
import { renderStoredPost } from '../markdown/stored-posts';
import { ITEM_SELECTION, toItem } from '../visibility';
import { followPostLinks, pinPostLinks, versionLinks } from './post-links';
import { reserveSlug } from './post-slug';
import { thumbnailColumns, toThumbnail } from './thumbnail';

export const EXCERPT_LENGTH = 300;

/** A post that came with more than the limit keeps its number. */
function limitedTags(tags: string[], stored: Post | undefined): string[] {
  const most = Math.max(POST_LIMITS.tags, stored?.tags.length ?? 0);
  if (tags.length > most) throw invalid({ tags: TOO_MANY_TAGS });
  return tags;
}

export const posts: Kind<Post, PostInput, 'posts'> = {
  path: 'posts',
  noun: 'post',
  table: 'posts',
  versionColumn: 'postId',
  searched: sql`fold_text(title || ' ' || author || ' ' || coalesce(words, content))`,
  order: sql`publish_at desc, id desc`,
  answer: post,
  input: postInput,
  files: { thumbnail: FILE_RULES.thumbnail },

  async read(db, ids, extent, siteUrl) {
    const rows = await db
      .selectFrom('posts')
      .select([...ITEM_SELECTION, 'author', 'excerpt', 'format', 'thumbnailId', 'thumbnailAlt'])
      .select(['slug', 'tags', 'searchTitle', 'searchDescription', 'links', 'thumbnailName'])
      .select((extent === 'brief' ? sql<string>`''` : sql<string>`content`).as('content'))
      .select((extent === 'whole' ? sql<Post['body']>`body` : sql<null>`null`).as('body'))
      .where('id', 'in', ids)
      .execute();
    const mediaOf = await loadMedia(
      db,
      rows.map((row) => row.thumbnailId),
    );
    return Promise.all(
      rows.map(async ({ author, content, excerpt, format, body, slug, tags, links, ...row }) => ({
        ...toItem(row),
        ...toThumbnail(ownFile(mediaOf(row.thumbnailId), row.thumbnailName), row.thumbnailAlt),
        author,
        excerpt,
        format,
        slug,
        tags,
        searchTitle: row.searchTitle,
        searchDescription: row.searchDescription,
        ...(await followPostLinks(
          db,
          {
            content,
            body:
              extent === 'whole' && format === 'markdown'
                ? (body ?? (await renderStoredPost(db, row.id, siteUrl)))
                : null,
          },
          links,
        )),
      })),
    );
  },

  async prepare(db, { content, format: given }, id = 0, siteUrl) {
    const stored = db.selectFrom('posts').select('format').where('id', '=', id);
    const format = given ?? (await stored.executeTakeFirst())?.format ?? 'text';
    const { body, words } =
      format === 'markdown' ? await renderMarkdown(db, content, siteUrl) : { body: null, words: null };
    const links = await pinPostLinks(db, content, siteUrl);
    return { format, body, words, links, excerpt: cutText(words ?? content, EXCERPT_LENGTH) };
  },

  columns: async (input, files, stored, transaction) => ({
    slug: await reserveSlug(transaction, input, stored),
    ...(input.tags && { tags: limitedTags(input.tags, stored) }),
    searchTitle: input.searchTitle,
    searchDescription: input.searchDescription,
    author: input.author,
    content: input.content,
    ...thumbnailColumns(input, files),
  }),

  wordsOf: ({ title, author, content, format, tags, searchTitle, searchDescription }) => ({
    title,
    author,
    content,
    format,
    tags: tags.join(', '),
    searchTitle,
    searchDescription,
  }),
  links: versionLinks,
};
