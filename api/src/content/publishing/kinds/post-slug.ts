import type { Post } from '@parkota/api-contract';
import { isUsableSlug, slugOf } from '@parkota/api-contract/rules/slugs';
import { sql } from 'kysely';
import type { Db } from '../../../platform/db/schema';
import { invalid } from '../../../platform/http/errors';

/** The address for these words, with a number after it if another post has it. One in the bin keeps its own. */
export async function freeSlug(
  db: Db,
  words: string,
  ownId = 0,
  isPromised?: (slug: string) => boolean,
): Promise<string> {
  const wanted = slugOf(words);
  const base = isUsableSlug(wanted) ? wanted : slugOf(`post ${wanted}`);
  const rows = await db
    .selectFrom('posts')
    .select('slug')
    .where('slug', '>=', base)
    .where('slug', '<', `${base}-:`)
    .where('id', '<>', ownId)
    .execute();
  const taken = new Set(rows.map(({ slug }) => slug));
  const isTaken = (slug: string): unknown => taken.has(slug) || isPromised?.(slug);
  let slug = base;
  for (let number = 2; isTaken(slug); number++) slug = `${base}-${number}`;
  return slug;
}

/** What led to a post's old address now leads to its new one, in one step. */
async function keepLinks(db: Db, stored: Pick<Post, 'slug' | 'status'>, slug: string): Promise<void> {
  const [from, to] = [encodeURI(`/blog/${stored.slug}`), encodeURI(`/blog/${slug}`)];
  await db.deleteFrom('redirects').where('from', '=', to).execute();
  await db.updateTable('redirects').set({ to }).where('to', '=', from).execute();
  if (stored.status !== 'published') return;
  await db
    .insertInto('redirects')
    .values({ from, to })
    .onConflict((conflict) => conflict.column('from').doUpdateSet({ to }))
    .execute();
}

/** The slug that a save leaves a post with: the one typed, else the one it has, else its title's. */
export async function reserveSlug(
  transaction: Db,
  { title, slug: typed }: { title: string; slug?: string },
  stored?: Pick<Post, 'id' | 'slug' | 'status'>,
): Promise<string> {
  if (stored && (typed ?? stored.slug) === stored.slug) return stored.slug;
  await sql`select pg_advisory_xact_lock(hashtext('slugs'))`.execute(transaction);
  const slug = await freeSlug(transaction, typed || title, stored?.id);
  if (typed && slug !== slugOf(typed)) {
    const fault = `Another post, perhaps one in the bin, has the address /blog/${slugOf(typed)}`;
    // Not a 409, which tells an editor that someone else has saved this post.
    throw invalid({ slug: fault });
  }
  if (stored && stored.slug !== slug) await keepLinks(transaction, stored, slug);
  return slug;
}
