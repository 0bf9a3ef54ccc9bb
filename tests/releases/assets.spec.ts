import { buildArchive, upload } from '../support/releases';
import { expect, open } from '../support/test';
import { test } from './team';

async function expectWall(page) {
  const heading = page.getByRole('heading', { level: 1 });
  await expect(heading).toHaveCSS('color', 'rgb(1, 2, 3)');
  await expect(page.getByText('Tiles')).toHaveCSS('border-top-width', '3px');
  await expect(page.getByText('Tiles')).toHaveCSS('background-image', /\/assets\/gallery\/\w+\/\w+\.png/);
  for (const [alt, width] of Object.entries({ Imported: 8, 'By address': 9, 'From the server': 10 })) {
    await expect(page.getByAltText(alt)).toHaveJSProperty('naturalWidth', width);
  }
}

test("a section's pictures, fonts and stylesheets are right with and without scripts, and stay off other sections", async ({
  browser,
  page,
  site,
}) => {
  expect(await upload(site, 'gallery', await buildArchive('mfe-gallery'))).toMatchObject({ status: 200 });
  const plain = await (await browser.newContext({ javaScriptEnabled: false })).newPage();
  const font = plain.waitForResponse(/assets\/gallery\/.*woff2/);
  const html = await (await plain.goto(`${site.url}/wall`)).text();
  expect(html).not.toMatch(/file:|\.css" as="script"/);
  await expectWall(plain);
  expect((await font).status()).toBe(200);
  await plain.context().close();

  const heading = page.getByRole('heading', { level: 1 });
  await open(page, '/wall');
  await expectWall(page);
  await expect(page.locator('link[rel=stylesheet]')).toHaveCount(1);

  await open(page, '/wall/door');
  await heading.getByRole('link').hover();
  await expect(heading).not.toHaveCSS('color', 'rgb(1, 2, 3)');
  await heading.getByRole('link').click();
  await expectWall(page);
  await page.getByRole('link', { name: 'Next door' }).click();
  await expect(page).toHaveURL('/services');
  await expect(heading).not.toHaveCSS('color', 'rgb(1, 2, 3)');
  await page.goBack();
  await expectWall(page);
  await site.api('/api/releases/gallery/live', undefined, 'DELETE');
});
