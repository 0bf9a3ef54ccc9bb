import type { ProseNode } from '@parkota/api-contract';
import type { Context } from '../../../platform/context';
import type { Db } from '../../../platform/db/schema';
import type { Job } from '../../../platform/jobs/job';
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

/** A search reads a post's words, so those that nobody opens are rendered too. */
export const renderStoredPosts: Job = {
  name: 'render-stored-posts',
  title: 'Preparing posts after an upgrade',
  onStart: queueIfAny,
  async run(context) {
    const { db, config } = context;
    for (const { id } of await unrendered(db, 50)) await renderStoredPost(db, id, config.siteUrl);
    await queueIfAny(context);
  },
};

function unrendered(db: Db, most: number): Promise<{ id: number }[]> {
  return db
    .selectFrom('posts')
    .select('id')
    .where('format', '=', 'markdown')
    .where('words', 'is', null)
    .limit(most)
    .execute();
}

async function queueIfAny({ db, jobs }: Context): Promise<void> {
  if ((await unrendered(db, 1)).length > 0) await jobs.enqueue(db, renderStoredPosts, {});
}
