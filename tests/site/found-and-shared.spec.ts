import sharp from 'sharp';
import { expect, test } from '../support/test';
import { ALIASES, PAGES } from './routes';

/** What a crawler reads in the first HTML, without running a script. */
async function crawl(page, request, path) {
  const response = await request.get(path);
  expect(response.status(), path).toBe(200);
  return page.evaluate(
    (html) => {
      const parsed = new DOMParser().parseFromString(html, 'text/html');
      const all = (selector) => [...parsed.querySelectorAll(selector)];
      return {
        title: parsed.title,
        canonical: parsed.querySelector('link[rel=canonical]')?.getAttribute('href'),
        tags: Object.fromEntries(
          all('meta[content]').map((tag) => [tag.getAttribute('property') ?? tag.name, tag.content]),
        ),
        items: all('script[type="application/ld+json"]').map((script) => JSON.parse(script.textContent)),
      };
    },
    await response.text(),
  );
}

const repeated = (values) => values.filter((value, index) => values.indexOf(value) !== index);

test('every page has a title and a description of its own, its canonical address, and tags for sharing', async ({
  page,
  request,
  site,
}) => {
  const pages = [];
  for (const path of Object.keys(PAGES)) {
    const found = await crawl(page, request, path);
    const { title, canonical, tags } = found;
    expect(title).toMatch(/.{4} \| Parkota Cyber$/);
    expect(tags.description.length, path).toBeGreaterThan(50);
    expect(canonical).toBe(site.url + path);
    const name = title.replace(' | Parkota Cyber', '');
    expect(tags).toMatchObject({
      'og:title': name,
      'og:url': canonical,
      'twitter:card': 'summary_large_image',
      'twitter:image': tags['og:image'],
    });
    expect(found.items[0]['@type']).toBe(path === '/' ? 'Organization' : 'BreadcrumbList');
    // Sample content is invented, and ratings are the owner's own claim.
    expect(JSON.stringify(found.items), path).not.toMatch(
      /example\.com|00000|Sample|Rating|"rating|Event"|"[Rr]eview"/,
    );
    pages.push(found);
  }
  expect(repeated(pages.map(({ title }) => title))).toEqual([]);
  expect(repeated(pages.map(({ tags }) => tags.description))).toEqual([]);
  expect(pages.flatMap(({ items }) => items.map((item) => item['@type']))).toEqual(
    expect.arrayContaining(['Course', 'Service']),
  );
});

test('every page has a picture of its own for sharing: a 1200×630 JPEG under 300 KB', async ({
  page,
  request,
  site,
}) => {
  const pictures = [];
  for (const path of Object.keys(PAGES)) {
    const { tags } = await crawl(page, request, path);
    const response = await request.get(tags['og:image']);
    const picture = await response.body();
    const cause = `${path}: ${picture.toString('utf8', 0, 200)}\n${site.process.output().slice(-1500)}`;
    expect(response.status(), cause).toBe(200);
    expect(await sharp(picture).metadata(), path).toMatchObject({ format: 'jpeg', width: 1200, height: 630 });
    expect(picture.length).toBeLessThan(300_000);
    pictures.push(picture.toString('base64'));
  }
  expect(new Set(pictures).size).toBe(pictures.length);
  expect((await request.get('/_parkota/social/any-words-at-all/card.jpg')).status()).toBe(404);
});

test('an alias answers with its page and the canonical address', async ({ page, request }) => {
  for (const [alias, path] of Object.entries(ALIASES)) {
    expect(await crawl(page, request, alias)).toEqual(await crawl(page, request, path));
  }
});

test('the sitemap lists every page once, and no alias or admin page; the Host header has no say in it', async ({
  request,
  site,
}) => {
  const xml = await (await request.get('/sitemap.xml', { headers: { host: 'elsewhere.example' } })).text();
  const listed = [...xml.matchAll(/<loc>(.*?)<\/loc>/g)].map(([, url]) => url);
  const pages = listed.filter((url) => !/\/(blog|bulletin)\/[\w-]+$/.test(url));
  const courses = (await site.api('/api/catalogue')).items
    .map(({ path }) => path)
    .filter((path) => path.startsWith('/courses/'));
  expect(new Set(listed).size).toBe(listed.length);
  expect(pages.toSorted()).toEqual(
    [...new Set([...Object.keys(PAGES), ...courses])].map((path) => site.url + path).toSorted(),
  );
  expect(await (await request.get('/robots.txt')).text()).toContain(`Sitemap: ${site.url}/sitemap.xml`);
});

test('the icons and security.txt are served', async ({ request }) => {
  for (const path of ['/favicon.ico', '/_parkota/icon.svg', '/_parkota/icon.png']) {
    const { width, height } = await sharp(await (await request.get(path)).body()).metadata();
    expect([width >= 32, height]).toEqual([true, width]);
  }
  expect(await (await request.get('/.well-known/security.txt')).text()).toMatch(
    /^Contact: mailto:\S+\nExpires: \d{4}-/,
  );
});
