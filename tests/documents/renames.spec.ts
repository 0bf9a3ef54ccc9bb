import { createHash } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { change, visit } from '../support/documents';
import { buildFixture, pack, replaceWords, type Files } from '../support/releases';
import { parkota } from '../support/site';
import { test as base, expect, logIn, open } from '../support/test';

const test = base.extend({ settings: [{ SUITE: 'documents' }, { scope: 'worker', option: true }] });

/** The page's code and its kind call the room a venue, and there is a new type of block. */
function renamed(files: Files, options: object): Files {
  const next = replaceWords(files, { room: 'venue' });
  const [kind] = JSON.parse(next.get('kinds.json'));
  const { venue, parts } = kind.schema.properties;
  Object.assign(venue, { default: 'Anywhere', ...options });
  parts.items.oneOf.push({ ...parts.items.oneOf[1], block: 'aside' });
  return next.set('kinds.json', JSON.stringify([kind]));
}

test("a team renames a field and rolls back, and the owner's words are never lost", async ({
  page,
  site,
}) => {
  test.slow();
  const files = replaceWords(await buildFixture('mfe-workshops'), {
    workshop: 'tutorial',
    '/lock-picking': '/safe-opening',
  });
  const env = { PARKOTA_URL: site.url, PARKOTA_TOKEN: await site.token() };
  async function deploy(release: Files, ...options: string[]) {
    const file = join(site.data, 'tutorials.tgz');
    await writeFile(file, await pack(release));
    return parkota(['deploy', file, '--no-browser', ...options], { env }).exited;
  }
  const textAt = async (path) => (await visit(site, path)).main;
  expect((await deploy(files)).output).toMatch(/tutorial pages +1\d\d\.\d KB +- +new/);
  await change(site, 'tutorial.locks', { data: { room: 'Our cellar' } });

  const careless = renamed(files, {});
  const noise = createHash('shake256', { outputLength: 150_000 }).digest('base64');
  careless.set('web/remote-entry.js', `${careless.get('web/remote-entry.js')}\n// ${noise}`);
  expect(await deploy(careless)).toMatchObject({
    code: 1,
    output: expect.stringMatching(/"room" of tutorial.*budget of 200 KB.*--drop-fields.*--over-budget/s),
  });

  await logIn(page, site);
  await open(page, '/admin/pages/tutorial.locks');
  const room = page.getByRole('textbox', { name: 'Room', exact: true });
  await expect(room).toHaveValue('Our cellar');
  expect(await deploy(renamed(files, { was: 'room' }))).toMatchObject({ code: 0 });
  expect(await textAt('/safe-opening')).toContain('Our cellar');
  // The editor was open during the deploy.
  await room.fill('Our attic');
  await expect(page.getByText('Draft saved.')).toBeVisible();
  await expect(page.locator('[name=venue]')).toHaveValue('Our attic');
  await page.getByRole('button', { name: 'Publish', exact: true }).click();
  await expect(page.getByText('Published. Visitors see this.')).toBeVisible();
  await page.goto('about:blank');
  const { id } = await site.api('/api/documents', { copyOf: 'tutorial.locks', path: '/safe-asides' });
  await change(site, id, {
    status: 'published',
    data: { parts: [{ type: 'aside', service: 'service.iso-27001' }] },
  });
  expect((await visit(site, '/safe-asides')).status).toBe(200);

  expect(await parkota(['rollback', 'tutorials'], { env }).exited).toMatchObject({
    code: 0,
    output: expect.stringContaining(id),
  });
  expect(await textAt('/safe-opening')).toContain('Our attic');
  expect((await visit(site, '/safe-asides')).status).toBe(404);
  await site.api('/api/releases/tutorials/live', undefined, 'DELETE');
});
