import { postInput } from '@parkota/api-contract';
import type { Context } from '../platform/context';
import type { Db } from '../platform/db/schema';
import { parse } from '../platform/http/errors';
import { freeSlug } from '../content/publishing/kinds/post-slug';
import { posts } from '../content/publishing/kinds/posts';
import { saveItem } from '../content/publishing/save-item';
import { markdownOf, type OldItem } from './old-item';
import type { Added, ImportRun } from './import-run';
import type { WithFiles } from './old-files';
import { replaceAddresses } from './text/write-markdown';

/** Checks and renders a post, and gives the step that stores it. Throws what a writer would be told. */
async function preparePost(
  { db, config: { siteUrl } }: Context,
  fields: object,
  markdown: string,
  { moved, thumbnail }: WithFiles,
  savedBy: string,
  id?: number,
): Promise<(transaction: Db) => Promise<number>> {
  const { tags, ...input } = parse(postInput, {
    ...fields,
    content: replaceAddresses(markdown, moved),
    format: 'markdown',
  });
  // As a column, the tags pass the limit that a writer has.
  const prepared = { ...(await posts.prepare?.(db, input, id, siteUrl)), tags };
  return async (transaction) =>
    (await saveItem(transaction, posts, { id, input, prepared, files: { thumbnail }, savedBy })).id;
}

export async function importPost(run: ImportRun, item: OldItem): Promise<Added> {
  const { context, files, savedBy, isDryRun, plannedPaths } = run;
  const { key, title, tags, searchTitle, searchDescription, isPublic, publishAt } = item;
  const filled = await files.fill(item);
  const slug = await freeSlug(context.db, item.slug || title, 0, (one) => plannedPaths.has(`/blog/${one}`));
  const status = !isPublic
    ? 'draft'
    : publishAt && new Date(publishAt) > new Date()
      ? 'scheduled'
      : 'published';
  const author = item.author || savedBy;
  const fields = {
    title,
    author,
    slug,
    tags,
    searchTitle,
    searchDescription,
    status,
    publishAt,
    thumbnailAlt: item.thumbnail?.alt,
  };
  const save = await preparePost(context, fields, markdownOf(item), filled, savedBy);
  if (!isDryRun) {
    await context.db.transaction().execute(async (transaction) => {
      const postId = await save(transaction);
      await transaction
        .insertInto('importedItems')
        .values({ key, postId, lacking: filled.lacking })
        .execute();
    });
  }
  for (const address of filled.lacking) run.missing.add(address);
  return { title, type: 'post', status, path: `/blog/${slug}` };
}

/** Gives a post of an earlier import the files that it lacked and this ZIP has. What was edited since stays. */
export async function completePost(
  run: ImportRun,
  item: OldItem,
  id: number,
  lacking: string[],
): Promise<boolean> {
  const { context, files, savedBy, isDryRun } = run;
  const post = await context.db
    .selectFrom('posts')
    .select(['title', 'author', 'content', 'version', 'thumbnailId'])
    .where((eb) => eb.and({ id, format: 'markdown' }).and('deletedAt', 'is', null))
    .executeTakeFirst();
  if (!post) return false;
  const filled = await files.fill(item, lacking);
  for (const address of filled.lacking) run.missing.add(address);
  if (filled.lacking.length === lacking.length) return false;
  if (isDryRun) return true;

  const thumbnail = post.thumbnailId ? undefined : filled.thumbnail;
  const { title, author, version } = post;
  const fields = { title, author, version, thumbnailAlt: thumbnail && item.thumbnail?.alt };
  const save = await preparePost(context, fields, post.content, { ...filled, thumbnail }, savedBy, id);
  await context.db.transaction().execute(async (transaction) => {
    await save(transaction);
    await transaction
      .updateTable('importedItems')
      .set({ lacking: filled.lacking })
      .where('postId', '=', id)
      .execute();
  });
  return true;
}
