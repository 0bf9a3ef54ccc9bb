import type { Item, Post, ProseNode } from '@parkota/api-contract';
import { cutText } from '@parkota/api-contract/rules/cut-text';
import { translateData, type Layer } from '@parkota/contract/documents';
import { pathIn } from '@parkota/contract/language';
import { addressKey, splitAddress } from '@parkota/contract/release';
import { sql } from 'kysely';
import type { Db } from '../../platform/db/schema';
import { listDocuments } from '../documents/read-documents';
import { followPostLinks } from '../publishing/kinds/post-links';
import { EXCERPT_LENGTH } from '../publishing/kinds/posts';
import type { ItemTable } from '../publishing/tables';
import { readHindiDocuments, readItemPaths } from './published';
import { ITEM_SCHEMAS } from './schemas';
import { isShown, OWNER_COLUMNS } from './tables';

const isPost = (item: Item): item is Post => 'excerpt' in item;

async function withHindiLinks(db: Db, body: ProseNode[]): Promise<ProseNode[]> {
  const ids = (await readHindiDocuments(db)).map(({ id }) => id);
  const pages = await listDocuments(db, sql`name = any(${ids}::text[])`);
  const paths = new Set(
    [...pages.flatMap(({ path }) => path ?? []), ...(await readItemPaths(db))].map(addressKey),
  );
  function show(node: ProseNode): ProseNode {
    if (typeof node === 'string' || 'src' in node) return node;
    const { href } = node;
    const hasHindi = href?.startsWith('/') && paths.has(addressKey(splitAddress(href)[0]));
    return {
      ...node,
      ...(href && hasHindi && { href: pathIn('hi', href) }),
      children: node.children.map(show),
    };
  }
  return body.map(show);
}

async function postWords(
  db: Db,
  post: Post,
  layer: Layer,
  rendered: { body: ProseNode[] | null; excerpt: string; english: string | null },
): Promise<Partial<Post>> {
  const { texts, links = {} } = layer;
  const { content: written } = translateData(ITEM_SCHEMAS.posts, { content: rendered.english }, layer);
  if (typeof written !== 'string' || written === rendered.english) return { content: post.content };
  const { content, body } = await followPostLinks(
    db,
    { content: written, body: post.body && rendered.body },
    links,
  );
  const has = (field: keyof Post): boolean => texts.some(({ key }) => key === field);
  return {
    // A list of cards has no content.
    content: post.content && content,
    body: body && (await withHindiLinks(db, body)),
    excerpt: post.format === 'markdown' ? rendered.excerpt : cutText(written, EXCERPT_LENGTH),
    // Without these, a page goes by its title and its first words, which are Hindi.
    ...(!has('searchTitle') && { searchTitle: '' }),
    ...(!has('searchDescription') && { searchDescription: '' }),
  };
}

/** Posts, bulletins or topics in Hindi where that is published. The others stay as they are. */
export async function translateItems(db: Db, table: ItemTable, items: Item[]): Promise<Item[]> {
  if (items.length === 0) return items;
  const owner = OWNER_COLUMNS[table];
  const hasBodies = items.some((item) => isPost(item) && item.body);
  const rows = await db
    .selectFrom('translations')
    .select([owner, 'words', sql<string>`rendered ->> 'excerpt'`.as('excerpt')])
    .select((hasBodies ? sql<ProseNode[] | null>`rendered -> 'body'` : sql<null>`null`).as('body'))
    // As it is stored: a card has no content, and a whole post has its links brought up to date.
    .select(sql<string | null>`(select content from posts where posts.id = post_id)`.as('english'))
    .where(
      owner,
      'in',
      items.map(({ id }) => id),
    )
    .where(isShown)
    .execute();
  const translated: Item[] = [];
  for (const item of items) {
    const row = rows.find((one) => one[owner] === item.id);
    if (!row?.words) translated.push(item);
    else {
      const words = translateData(ITEM_SCHEMAS[table], item, row.words);
      const ofPost = isPost(item) && (await postWords(db, item, row.words, row));
      translated.push({ ...item, ...words, ...ofPost, language: 'hi', englishTitle: item.title });
    }
  }
  return translated;
}
