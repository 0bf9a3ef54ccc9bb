import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, hydrated, open, saveData } from '../support/test';
import { test } from './team';

const MISSING_FILE = /status of 404|Refused to execute script|Loading chunk|did not arrive/;

function countDocuments(page) {
  const documents = [];
  page.on('request', (request) => request.isNavigationRequest() && documents.push(request.url()));
  return documents;
}

test('an open tab keeps its releases and what was typed in it, whatever is deployed', async ({
  page,
  team,
  rival,
}) => {
  await Promise.all([team.upload(team.files('one', { NEIGHBOUR: rival.name })), rival.deploy('one')]);
  await saveData(page);
  await open(page, team.path);
  const documents = countDocuments(page);
  await page.getByLabel('Notes').fill('Half a thought');

  await Promise.all([team.deploy('two'), rival.deploy('two')]);
  await page.getByRole('button', { name: 'Ask the script' }).click();
  await expect(page.getByRole('status')).toHaveText('Script one');
  await expect(page.getByLabel('Notes')).toHaveValue('Half a thought');

  // Into a section that this tab has not loaded yet, and on to another of its pages.
  await page.getByRole('link', { name: 'Next door' }).click();
  await expect(page).toHaveURL(rival.path);
  await page.getByRole('link', { name: 'Onward' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Second one');
  expect(documents).toEqual([]);
});

test('a tab whose files have been pruned loads the new release once, and only when the visitor moves on', async ({
  page,
  site,
  team,
  consoleErrors,
}) => {
  consoleErrors.allow(MISSING_FILE);
  const { version } = await team.deploy('one');
  await saveData(page);
  await open(page, team.path);
  const documents = countDocuments(page);
  await page.getByLabel('Notes').fill('Half a thought');
  await team.deploy('two');
  // What 30 days would do.
  await rm(join(site.data, `files/releases/${team.name}/${version}.tgz`));
  await rm(join(site.data, `cache/releases/${team.name}.${version}`), { recursive: true });

  await page.evaluate(() => (navigator['connection'].saveData = false));
  const probed = page.waitForResponse((response) => response.request().method() === 'HEAD');
  await page.getByRole('link', { name: 'Onward' }).hover();
  expect((await probed).status()).toBe(404);
  await expect(page.getByLabel('Notes')).toHaveValue('Half a thought');

  await page.getByRole('link', { name: 'Onward' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Second two');
  await hydrated(page);
  expect(documents).toEqual([`${site.url}${team.path}/second`]);
});

for (const [storage, loads] of [
  ['works', 2],
  ['is refused', 1],
] as const) {
  test(`a page whose files stay missing never reloads in a loop, when storage ${storage}`, async ({
    page,
    team,
    consoleErrors,
  }) => {
    consoleErrors.allow(MISSING_FILE);
    await team.deploy('one');
    if (storage === 'is refused') {
      await page.addInitScript(() => {
        Storage.prototype.setItem = () => {
          throw new Error('Storage is off.');
        };
      });
    }
    await page.route(`**/assets/${team.name}/**`, (route) => route.fulfill({ status: 404 }));
    const documents = countDocuments(page);
    // The shell reports the failure only once it has decided not to reload.
    const gaveUp = page.waitForEvent('console', (message) => message.text().includes('did not arrive'));
    await page.goto(team.path, { waitUntil: 'commit' });
    await gaveUp;
    expect(documents).toHaveLength(loads);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('First one');
  });
}
