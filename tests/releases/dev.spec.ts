import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { copyFixture } from '../support/releases';
import { freePort, parkota, PASSWORD } from '../support/site';
import { expect, hydrated, open } from '../support/test';
import { testWithAdminUrl as test } from './team';

test('dev shows each edit and each error in the page, with the other sections from another site', async ({
  page,
  site,
  team,
  consoleErrors,
}) => {
  consoleErrors.allow(/status of 503|end of JSON/);
  await team.deploy('elsewhere');
  const cwd = await copyFixture('mfe-drills');
  const file = join(cwd, 'mfe-drills/src/second-page.tsx');
  const source = await readFile(file, 'utf8');
  const PORT = String(await freePort());
  const url = `http://localhost:${PORT}`;
  const dev = parkota(['dev', 'mfe-drills', '--against', site.url], { cwd, env: { PORT } });
  const heading = page.getByRole('heading', { level: 1 });

  try {
    await dev.printed('is running at');
    const policy = (await open(page, url + team.path)).headers()['content-security-policy'];
    await expect(heading).toHaveText('First elsewhere');
    // Only the site's policy has additions for its two origins.
    const sitePolicy = (await fetch(site.url)).headers.get('content-security-policy');
    expect(policy).toBe(sitePolicy.replace(/ frame-src .*?;/, '').replaceAll(` ${site.url}`, ''));
    expect((await fetch(`${url}/api/posts`)).status).toBe(200);

    expect(await (await fetch(`${url}${team.path}/notes.txt`)).text()).toBe('Notes elsewhere');
    expect((await fetch(`${url}/blog/no-such-post`)).status).toBe(404);

    // From one of the site's pages, links lead to its other sections and to the one being edited.
    const follow = (path) =>
      page.getByRole('link', { name: 'Onward' }).evaluate((link: HTMLAnchorElement, href) => {
        const other = Object.assign(document.createElement('a'), { href });
        link.after(other);
        other.click();
        other.remove();
      }, path);
    await page.getByRole('link', { name: 'Onward' }).click();
    await expect(heading).toHaveText('Second elsewhere');
    await page.goBack();
    await follow('/drills');
    await expect(heading).toHaveText('First WORDING');
    await open(page, `${url}/admin`);
    await page.getByLabel('Username').fill('admin');
    await page.getByLabel('Password').fill(PASSWORD);
    await page.getByRole('button', { name: 'Login' }).click();
    await expect(page.getByRole('navigation', { name: 'Admin' })).toBeVisible();
    expect(new URL(page.url()).origin).toBe(url);

    await open(page, `${url}/drills/second`);
    await writeFile(file, source.replace('WORDING', 'edited'));
    await expect(heading).toHaveText('Second edited');
    expect(await (await fetch(page.url())).text()).toContain('Second edited');

    await writeFile(file, source.replace('</h1>', '</h2>'));
    await expect(page.getByRole('alert')).toContainText(/The build failed.*second-page\.tsx/s);
    await writeFile(file, source.replace('WORDING', '{window.name}'));
    await expect(page.getByRole('alert')).toContainText('window is not defined');
    await writeFile(file, source.replace('<h1>', '<h1 ref={() => JSON.parse("")}>'));
    await expect(page.getByRole('alert')).toContainText(/failed in the browser.*Unexpected end of JSON/s);

    await writeFile(file, source.replace('WORDING', 'mended'));
    await expect(heading).toHaveText('Second mended');
    await hydrated(page);
    await expect(page.getByRole('alert')).toBeHidden();
    expect(await site.api('/api/releases/drills')).toEqual([]);
    await page.close();
  } finally {
    dev.child.kill('SIGINT');
    await rm(cwd, { recursive: true });
  }
  expect((await dev.exited).code).toBe(0);
});
