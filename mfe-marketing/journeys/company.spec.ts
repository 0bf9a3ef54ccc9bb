import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import sharp from 'sharp';
import { ROOT } from '../../tests/support/site';
import { expect, open, test } from '../../tests/support/test';

test('the company page has its figures, its leaders, its investor and a credited map', async ({ page }) => {
  await open(page, '/company');
  await expect(page.getByRole('main')).toContainText('5000+ students trained');
  await expect(page.getByRole('article')).toHaveText([
    /Sample\s*Founder/,
    /Sample\s*Co-founder/,
    /Sample\s*Investor/,
  ]);
  const map = page.getByRole('img', { name: 'Map of India' });
  await map.scrollIntoViewIfNeeded();
  await expect(map).not.toHaveJSProperty('naturalWidth', 0);
  await expect(page.getByRole('figure').getByRole('link')).toHaveText(['MapSVG', 'CC BY 4.0']);
});

/** Which cells of a grid over the map hold land. */
const landOf = (svg: string, viewBox: string) =>
  sharp(Buffer.from(svg.replace(/viewBox="[^"]+"/, `viewBox="${viewBox}" width="612" height="696"`)))
    .extractChannel('alpha')
    .raw()
    .toBuffer();

test("the map is one light outline that leaves out no part of the source's India, and adds none", async ({
  request,
}) => {
  const outline = await (await request.get('/company/india.svg')).text();
  expect(outline.match(/<path/g)).toHaveLength(1);
  expect(outline.length).toBeLessThan(10_000);

  const source = await readFile(join(ROOT, 'node_modules/@svg-maps/india/india.svg'), 'utf8');
  const [ours, theirs] = await Promise.all([landOf(outline, '0 0 1224 1392'), landOf(source, '0 0 612 696')]);
  const isNearLand = (cell) =>
    [-2, -1, 0, 1, 2].some((row) =>
      theirs.subarray(Math.max(0, cell + row * 612 - 2), Math.max(0, cell + row * 612 + 3)).some(Boolean),
    );
  expect(theirs.filter((ink) => ink > 128).length).toBeGreaterThan(100_000);
  expect(theirs.filter((ink, cell) => ink > 128 && ours[cell] < 128)).toHaveLength(0);
  expect(ours.filter((ink, cell) => ink > 200 && !isNearLand(cell))).toHaveLength(0);
});
