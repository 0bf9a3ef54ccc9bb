import type { ProseNode } from '@parkota/api-contract';
import type { Db } from '../../../platform/db/schema';
import { tryMarkdown } from './render-markdown';

/** Renders a post that was saved before renderings were kept. Nothing is refused: its writer is not there to ask. */
export async function renderStoredPost(db: Db, id: number, siteUrl?: string): Promise<ProseNode[]> {
  const post = await db
    .selectFrom('posts')
    .select(['content', 'version'])
    .where('id', '=', id)
    .executeTakeFirst();
  if (!post) return [];
  const { body, words } = await tryMarkdown(db, post.content, siteUrl);
  await db
    .updateTable('posts')
    .set({ body, words })
    .where('id', '=', id)
    .where('version', '=', post.version)
    .execute();
  return JSON.parse(body);
}
