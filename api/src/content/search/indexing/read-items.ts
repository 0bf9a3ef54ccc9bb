// Posts, bulletins and topics. A scheduled one is indexed, and a search leaves it out until its time.
import type { Data } from '@parkota/contract/documents';
import { sql, type Expression, type SqlBool } from 'kysely';
import type { Db } from '../../../platform/db/schema';
import { ITEM_SCHEMAS } from '../../languages/schemas';
import type { ItemTable } from '../../publishing/tables';
import type { Entry, EntryReader } from './entry';
import { inEachLanguage, readHindi } from './read-hindi';
import { findSearchedPage, plain } from './read-page';

/** It shows the topics, which have no pages of their own. */
export const TOPICS_PAGE = 'bulletins.bulletins';

const isListed = (id: string): Expression<SqlBool> =>
  sql`id = ${Number(id)} and not is_draft and deleted_at is null`;

const hindiOf = (db: Db, subject: ItemTable, id: string, data: Data): Promise<Data | undefined> =>
  readHindi(db, { subject, rowId: Number(id), schema: ITEM_SCHEMAS[subject], data });

export const readPost: EntryReader = async (db, id) => {
  const post = await db
    .selectFrom('posts')
    .select(['slug', 'title', 'excerpt', 'searchDescription', 'tags', 'publishAt', 'content', 'words'])
    .where(isListed(id))
    .executeTakeFirst();
  if (!post) return [];
  return inEachLanguage(post, await hindiOf(db, 'posts', id, post), (data) => {
    const isEnglish = data.content === post.content;
    const text = isEnglish ? (post.words ?? post.content) : plain(data.content).replace(/[#*_`>|[]/g, '');
    const isDescribed = isEnglish || data.searchDescription !== post.searchDescription;
    const description = isDescribed ? String(data.searchDescription) : '';
    return {
      label: 'Blog post',
      path: `/blog/${post.slug}`,
      title: String(data.title),
      summary: description || (isEnglish ? post.excerpt : text),
      about: [description, ...post.tags],
      texts: [text],
      boost: 0,
      publishAt: post.publishAt,
    };
  });
};

function describedBy({ title, description }: Data): Omit<Entry, 'label' | 'path'> {
  const summary = String(description);
  return { title: String(title), summary, about: [], texts: [summary], boost: 0 };
}

function findItem(
  db: Db,
  table: 'bulletins' | 'topics',
  id: string,
): Promise<(Data & Pick<Entry, 'publishAt'>) | undefined> {
  return db
    .selectFrom(table)
    .select(['title', 'description', 'publishAt'])
    .where(isListed(id))
    .executeTakeFirst();
}

export const readBulletin: EntryReader = async (db, id) => {
  const bulletin = await findItem(db, 'bulletins', id);
  if (!bulletin) return [];
  const facts = { label: 'Bulletin', path: `/bulletin/${id}`, publishAt: bulletin.publishAt };
  const hindi = await hindiOf(db, 'bulletins', id, bulletin);
  return inEachLanguage(bulletin, hindi, (data) => ({ ...describedBy(data), ...facts }));
};

export const readTopic: EntryReader = async (db, id) => {
  const topic = await findItem(db, 'topics', id);
  const page = topic && (await findSearchedPage(db, TOPICS_PAGE));
  if (!topic || !page) return [];
  const facts = { label: 'Trending topic', path: page.path, publishAt: topic.publishAt, pageId: page.id };
  const hindi = page.hindi && (await hindiOf(db, 'topics', id, topic));
  return inEachLanguage(topic, hindi, (data) => ({ ...describedBy(data), ...facts }));
};
