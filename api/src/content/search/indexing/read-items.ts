// Posts, bulletins and topics. A scheduled one is indexed, and a search leaves it out until its time.
import { sql, type Expression, type SqlBool } from 'kysely';
import type { EntryReader } from './entry';
import { findSearchedPage } from './read-page';

/** It shows the topics, which have no pages of their own. */
export const TOPICS_PAGE = 'bulletins.bulletins';

const isListed = (id: string): Expression<SqlBool> =>
  sql`id = ${Number(id)} and not is_draft and deleted_at is null`;

export const readPost: EntryReader = async (db, id) => {
  const posts = await db
    .selectFrom('posts')
    .select(['slug', 'title', 'excerpt', 'searchDescription', 'tags', 'publishAt'])
    .select(sql<string>`coalesce(words, content)`.as('text'))
    .where(isListed(id))
    .execute();
  return posts.map(({ slug, title, excerpt, searchDescription, tags, publishAt, text }) => ({
    label: 'Blog post',
    path: `/blog/${slug}`,
    title,
    summary: searchDescription || excerpt,
    about: [searchDescription, ...tags],
    texts: [text],
    boost: 0,
    publishAt,
  }));
};

export const readBulletin: EntryReader = async (db, id) => {
  const bulletins = await db
    .selectFrom('bulletins')
    .select(['title', 'description', 'publishAt'])
    .where(isListed(id))
    .execute();
  return bulletins.map(({ title, description, publishAt }) => ({
    label: 'Bulletin',
    path: `/bulletin/${id}`,
    title,
    summary: description,
    about: [],
    texts: [description],
    boost: 0,
    publishAt,
  }));
};

export const readTopic: EntryReader = async (db, id) => {
  const topic = await db
    .selectFrom('topics')
    .select(['title', 'description', 'publishAt'])
    .where(isListed(id))
    .executeTakeFirst();
  const page = topic && (await findSearchedPage(db, TOPICS_PAGE));
  if (!topic || !page) return [];
  const { title, description, publishAt } = topic;
  const words = { title, summary: description, about: [], texts: [description] };
  return [{ ...words, label: 'Trending topic', path: page.path, boost: 0, publishAt, pageId: page.id }];
};
