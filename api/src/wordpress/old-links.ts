// The addresses that WordPress answered, besides an item's own.
import type { NewRedirect } from '@parkota/api-contract';
import type { Entry, Export } from './read-export';

const DEEPEST_CATEGORY = 10;

/** Its earlier slugs and dates, its later pages, and the link by its id, which works whatever the others look like. */
export function otherLinksOf({ fields, earlier }: Entry, link?: URL): string[] {
  const id = fields.get('wp:post_id') ?? '';
  const short = /^\d+$/.test(id)
    ? [`/?${fields.get('wp:post_type') === 'page' ? 'page_id' : 'p'}=${id}`]
    : [];
  if (!link || link.search) return short;
  const path = link.pathname.replace(/\/$/, '');
  const slug = fields.get('wp:post_name') ?? '';
  const at = slug ? path.toLowerCase().lastIndexOf(slug.toLowerCase()) : -1;
  const renamed =
    at < 0 ? [] : earlier.slugs.map((old) => path.slice(0, at) + old + path.slice(at + slug.length));
  const redated = earlier.dates.map((day) =>
    path.replace(/\d{4}\/\d\d(\/\d\d(?=\/))?/, ({ length }) => day.replaceAll('-', '/').slice(0, length)),
  );
  const laterPages = fields.get('content:encoded')?.match(/<!--nextpage-->/g) ?? [];
  // The front page answered under its slug too.
  const named = path === '' && slug ? [`/${slug}`] : [];
  const others = [...named, ...renamed, ...redated, ...laterPages.map((_, index) => `${path}/${index + 2}`)];
  return [...new Set([...others.filter((other) => other !== path), ...short])];
}

/** A category's slug, after those of the categories above it. */
function lineOf(slug: string, { parentCategories }: Export): string[] {
  const line = [slug];
  for (
    let above = parentCategories.get(slug);
    above && line.length < DEEPEST_CATEGORY;
    above = parentCategories.get(above)
  )
    line.unshift(above);
  return line;
}

/** The lists that showed a post. `root` ends in a slash. Those that have no like here lead to the whole blog. */
export function listsOf(
  terms: (Entry['terms'][number] & { tag: string })[],
  link: URL,
  root: string,
  site: Export,
): NewRedirect[] {
  const tagged = terms.flatMap(({ domain, slug, tag }) => {
    if (!slug) return [];
    const paths =
      domain === 'category'
        ? [`category/${slug}`, `category/${lineOf(slug, site).join('/')}`]
        : [`tag/${slug}`];
    return paths.map((path) => ({ from: root + path, to: `/blog?${new URLSearchParams({ tag })}` }));
  });
  const [month, year] = /^((?:19|20)\d\d)\/\d\d(?=\/)/.exec(link.pathname.slice(root.length)) ?? [];
  const whole = ['category/*', 'tag/*', 'author/*', 'page/*', month, year].flatMap((path) =>
    path ? { from: root + path, to: '/blog' } : [],
  );
  return [...tagged, ...whole, { from: `${root}feed`, to: '/blog/feed.xml' }];
}
