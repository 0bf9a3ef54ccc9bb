// Does the blog cost the same with ten times the posts?
import type { Site } from '../support/site';
import { compareSizes, timed, withSitesOf } from './growth';

const PAGES = {
  'The blog page': '/blog',
  'Its 50th page': '/blog?page=50',
  'A post': '/blog/500',
  "The blog's search, finding one post": '/blog?q=zeppelin',
  "The blog's search, finding every post": '/blog?q=firewall',
  "The site's search, finding one post": '/search?q=zeppelin',
  "The site's search, finding every post": '/search?q=firewall',
  "The site's search, with a typing error": '/search?q=firewal+zepelin',
};

/** About 400 words each, of which no two posts share many. */
const seedPosts = (count: number) => `
  insert into posts (slug, title, author, content, excerpt, format, publish_at)
  select 'notes-' || n, 'Field notes ' || n, 'The faculty', words, left(words, 150), 'text', now() - n * interval '1 hour'
  from generate_series(1, ${count}) n, lateral (
    select 'A firewall ' || case when n = 7 then 'zeppelin ' else '' end
      || string_agg(left(md5((n * word % 5003)::text), 3 + word % 6), ' ') as words
    from generate_series(1, 400) word
  ) written`;

let changes = 0;

/** A change of content empties the shell's caches, of pages and of the API's answers alike. */
async function timeUncached(site: Site, path: string) {
  const email = `desk${++changes}@example.com`;
  await site.api('/api/settings', { email }, 'PATCH');
  await (await fetch(`${site.url}/robots.txt`)).text();
  return timed(async () => {
    const html = await (await fetch(site.url + path)).text();
    if (!html.includes(email)) throw new Error(`${path} came from the cache.`);
    if (!html.includes('Field notes')) throw new Error(`${path} shows no post.`);
  });
}

export const benchBlog = () =>
  withSitesOf([1000, 10_000], seedPosts, async (sites) => {
    const rows = {};
    for (const [name, path] of Object.entries(PAGES))
      rows[name] = await compareSizes(sites, (site) => timeUncached(site, path));
    return { 'Uncached pages by number of posts, ms': rows };
  });
