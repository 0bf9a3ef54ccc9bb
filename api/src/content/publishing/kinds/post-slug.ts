import type { Post } from '@parkota/api-contract';
import { isUsableSlug, slugOf } from '@parkota/api-contract/rules/slugs';
import { addressKey } from '@parkota/contract/release';
import { sql } from 'kysely';
import type { Db } from '../../../platform/db/schema';
import { invalid } from '../../../platform/http/errors';
import { followMove } from '../../redirects/follow-move';

const addressOf = (slug: string): string => encodeURI(`/blog/${slug}`);

/** The slugs that begin with `base` and redirect to a post other than `ownId`. */
async function formerSlugs(db: Db, base: string, ownId: number): Promise<string[]> {
  const slugIn = (address: string): string => addressKey(address).slice('/blog/'.length);
  const redirects = await db
    .selectFrom('redirects')
    .select(['from', 'to'])
    .where('from', '^@', addressOf(base))
    .where('to', '^@', '/blog/')
    .execute();
  if (redirects.length === 0) return [];
  const posts = await db
    .selectFrom('posts')
    .select('slug')
    .where(
      'slug',
      'in',
      redirects.map(({ to }) => slugIn(to)),
    )
    .where('id', '<>', ownId)
    .execute();
  const others = new Set(posts.map(({ slug }) => slug));
  return redirects.filter(({ to }) => others.has(slugIn(to))).map(({ from }) => slugIn(from));
}

/** The address for these words, with a number after it if another post has or had it. One in the bin keeps its own. */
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
  const taken = new Set([...rows.map(({ slug }) => slug), ...(await formerSlugs(db, base, ownId))]);
  const isTaken = (slug: string): unknown => taken.has(slug) || isPromised?.(slug);
  let slug = base;
  for (let number = 2; isTaken(slug); number++) slug = `${base}-${number}`;
  return slug;
}

/** What led to a post's old address now leads to its new one, in one step. */
async function keepLinks(db: Db, stored: Pick<Post, 'id' | 'slug'>, slug: string): Promise<void> {
  const [from, to] = [addressOf(stored.slug), addressOf(slug)];
  await db.deleteFrom('redirects').where('from', '=', to).execute();
  await followMove(db, from, to);
  const post = await db
    .selectFrom('posts')
    .select('wasPublic')
    .where('id', '=', stored.id)
    .executeTakeFirst();
  if (!post?.wasPublic) return;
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
  if (stored?.status === 'published')
    await transaction
      .updateTable('posts')
      .set({ wasPublic: true })
      .where('id', '=', stored.id)
      .where('wasPublic', '=', false)
      .execute();
  if (stored && (typed ?? stored.slug) === stored.slug) return stored.slug;
  await sql`select pg_advisory_xact_lock(hashtext('slugs'))`.execute(transaction);
  const slug = await freeSlug(transaction, typed || title, stored?.id);
  if (typed && slug !== slugOf(typed)) {
    const fault = `Another post, perhaps one in the bin, has or had the address /blog/${slugOf(typed)}`;
    // Not a 409, which tells an editor that someone else has saved this post.
    throw invalid({ slug: fault });
  }
  if (stored && stored.slug !== slug) await keepLinks(transaction, stored, slug);
  return slug;
}
