import { isUsableSlug, slugOf } from '@parkota/api-contract/rules/slugs';
import { sql } from 'kysely';
import type { Db } from '../../../platform/db/schema';
import { invalid } from '../../../platform/http/errors';

/** The address for these words, with a number after it if another post has it. One in the bin keeps its own. */
export async function freeSlug(db: Db, words: string, ownId = 0): Promise<string> {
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
  let slug = base;
  for (let number = 2; taken.has(slug); number++) slug = `${base}-${number}`;
  return slug;
}

/** The slug that a save leaves a post with: the one typed, else the one it has, else its title's. */
export async function claimSlug(
  transaction: Db,
  { title, slug: typed }: { title: string; slug?: string },
  stored?: { id: number; slug: string },
): Promise<string> {
  if (stored && (typed ?? stored.slug) === stored.slug) return stored.slug;
  await sql`select pg_advisory_xact_lock(hashtext('slugs'))`.execute(transaction);
  const slug = await freeSlug(transaction, typed || title, stored?.id);
  if (typed && slug !== slugOf(typed)) {
    const fault = `Another post, perhaps one in the bin, has the address /blog/${slugOf(typed)}`;
    // Not a 409, which tells an editor that someone else has saved this post.
    throw invalid({ slug: fault });
  }
  return slug;
}
