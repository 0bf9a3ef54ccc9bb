// How the rows that hold a file are shown to an editor.
import type { FileUse, ListName } from '@parkota/api-contract';
import { sql, type Expression, type SqlBool } from 'kysely';
import type { Db } from '../../../platform/db/schema';
import { listDocuments, titleOf } from '../../documents/read-documents';
import type { ItemTable } from '../../publishing/tables';
import { isPublic } from '../../publishing/visibility';

/** Reads some rows of one table, by their `source_id`. */
type Describe = (db: Db, ids: string[]) => Promise<[id: number | string, use: FileUse][]>;

const LIST_NOUNS: Record<ListName, string> = {
  batches: 'Batch',
  events: 'Event',
  testimonials: 'Testimonial',
  faq: 'FAQ',
  leadership: 'Leadership',
  partners: 'Partner logo',
  employers: 'Employer logo',
  gallery: 'Gallery',
};

const among = (ids: string[]): Expression<SqlBool> => sql`id = any(${ids}::integer[])`;

function items(table: ItemTable, what: string, editor: string, page: string): Describe {
  return async (db, ids) => {
    const rows = await db
      .selectFrom(table)
      .select(['id', 'title', sql<string>`${sql.raw(page)}`.as('path')])
      .select(sql<FileUse['state']>`case when ${isPublic} then 'live' else 'draft' end`.as('state'))
      .where(among(ids))
      .execute();
    return rows.map(({ id, ...use }) => [id, { ...use, what, editPath: `${editor}/edit/${id}` }]);
  };
}

const withoutPage = (title: string, what: string, path: string): FileUse => ({
  title,
  what,
  path,
  editPath: path,
  state: 'live',
});

/** By the name of each table that has the `file_uses` trigger, but for versions and translations, which belong to one of these. */
export const HOLDERS: Record<string, Describe> = {
  async documents(db, ids) {
    return (await listDocuments(db, among(ids))).map((document) => {
      const { id, kind, path, status, record } = document;
      const editPath = `/admin/pages/${encodeURIComponent(id)}`;
      const state = status === 'published' ? 'live' : 'draft';
      return [
        record.rowId,
        { title: titleOf(document), what: kind.label, path: path ?? editPath, editPath, state },
      ];
    });
  },
  posts: items('posts', 'Post', '/blog', `'/blog/' || slug`),
  bulletins: items('bulletins', 'Bulletin', '/bulletin', `'/bulletin/' || id`),
  topics: items('topics', 'Trending topic', '/trending', `'/bulletin'`),

  async list_items(db, ids) {
    const rows = await db.selectFrom('listItems').select(['id', 'list', 'title']).where(among(ids)).execute();
    return rows.map(({ id, list, title }) => [
      id,
      withoutPage(title, LIST_NOUNS[list], `/admin/content/${list}/${id}`),
    ]);
  },
  site_settings: async (_, names) =>
    names.map((name) => [
      name,
      withoutPage(name === 'logo' ? 'Logo' : 'Settings', 'Setting', '/admin/settings'),
    ]),
  async redirects(db, ids) {
    const rows = await db.selectFrom('redirects').select(['id', 'from']).where(among(ids)).execute();
    return rows.map(({ id, from }) => [id, withoutPage(from, 'Redirect', '/admin/redirects')]);
  },
};
