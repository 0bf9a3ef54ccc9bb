// Does the library cost the same with ten times the files?
import { pictureFile } from '../support/picture';
import type { Site } from '../support/site';
import { logIn } from '../support/test';
import { compareSizes, timed, withSitesOf } from './growth';
import { launchBrowser } from './slow-phone';

const CALLS = {
  'The first page': '/api/media',
  'Only PDFs': '/api/media?kind=pdf',
  'A search that finds one file': '/api/media?q=zeppelin',
  'A search that finds every file': '/api/media?q=classroom',
};

/** One in ten is a PDF. Every second file is in a post and in that post's earlier version. None has its objects. */
const seedFiles = (count: number) => `
  insert into media (key, digest, kind, name, alt, parts, created_at)
  select md5(n::text), n, case when n % 10 = 0 then 'pdf' else 'image' end,
    'classroom-' || left(md5(n::text), 8) || case when n = 7 then '-zeppelin' else '' end, 'Students of batch ' || n,
    '[{"name": "320.webp", "type": "image/webp", "bytes": 9000, "size": {"width": 320, "height": 200}}]',
    now() + n * interval '1 second'
  from generate_series(1, ${count}) n;
  insert into file_addresses (key, media_id) select key, id from media where name like 'classroom-%';
  insert into posts (slug, title, author, content, excerpt, format, publish_at)
  select 'notes-' || n, 'Field notes ' || n, 'The faculty', '/files/' || md5(n::text) || '/320.webp', '', 'text', now()
  from generate_series(2, ${count}, 2) n;
  insert into item_versions (post_id, version, words)
  select id, 1, jsonb_build_object('content', content) from posts where slug like 'notes-%'`;

const timeCall = (site: Site, path: string) =>
  timed(async () => {
    if ((await site.api(path)).items.length === 0) throw new Error(`${path} found no file.`);
  });

export const benchLibrary = () =>
  withSitesOf([2000, 20_000], seedFiles, async (sites) => {
    const rows = {};
    for (const [name, path] of Object.entries(CALLS))
      rows[name] = await compareSizes(sites, (site) => timeCall(site, path));

    const browser = await launchBrowser();
    try {
      const page = await browser.newPage();
      const { buffer: body } = await pictureFile('a.jpg');
      await page.route('**/files/**', (route) => route.fulfill({ body }));
      for (const site of Object.values(sites)) await logIn(page, site);
      const openScreen = (site: Site) =>
        timed(async () => {
          await page.goto(`${site.url}/admin/library`);
          await page.getByText('classroom-').first().waitFor();
        });
      rows['The screen in a browser, until it shows files'] = await compareSizes(sites, openScreen, 7);
    } finally {
      await browser.close();
    }
    return { 'The library by number of files, ms': rows };
  });
