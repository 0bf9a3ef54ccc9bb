import { expect, open, saveData } from '../support/test';
import { test } from './team';

const CAUSES = { throw: 'projector', loop: 'did not answer', memory: 'memory', exit: 'exited' };

for (const [fault, cause] of Object.entries(CAUSES)) {
  test(`a live release's fault (${fault}) costs only its own uncached pages, and its worker comes back`, async ({
    page,
    site,
    team,
    rival,
    consoleErrors,
  }) => {
    consoleErrors.allow(/status of 503/);
    await Promise.all([team.deploy('one'), rival.deploy('theirs')]);
    await team.heading();

    const failing = open(page, `${team.path}/trouble?fault=${fault}`);
    await page.waitForRequest(/trouble/);
    expect([await team.heading(), await rival.heading('/cases/1')]).toEqual(['First one', 'Case 1']);

    expect((await failing).status()).toBe(503);
    const main = page.getByRole('main');
    await expect(page.getByRole('banner')).toBeVisible();
    await expect(main.getByRole('link', { name: /^Call/ })).toHaveAttribute('href', /^tel:/);
    await expect(main.getByRole('link', { name: /WhatsApp/ })).toHaveAttribute('href', /wa\.me|whatsapp/);

    expect(await team.heading('/cases/2')).toBe('Case 2');
    const health = await site.api('/_parkota/sections');
    expect(health.find(({ section }) => section === rival.name)).toMatchObject({ faults: 0 });
    expect(health.find(({ section }) => section === team.name)).toMatchObject({
      isLoaded: true,
      faults: 1,
      lastFault: { message: expect.stringContaining(cause) },
    });
  });
}

test("a script that never arrives is gone round, by the server's page", async ({ page, team }) => {
  await team.deploy('one');
  await saveData(page);
  await open(page, team.path);
  // The request is never answered.
  await page.route(`**/assets/${team.name}/**`, () => {}, { times: 1 });
  await page.getByRole('link', { name: 'Onward' }).click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Second one', { timeout: 15_000 });
});

test('when a chunk fails to load once, the rest of the site works, and the next try recovers', async ({
  page,
  team,
  consoleErrors,
}) => {
  consoleErrors.allow(/ERR_FAILED|did not arrive/);
  await saveData(page);
  await team.deploy('one');
  await open(page, team.path);
  const documents = [];
  page.on('load', () => documents.push(page.url()));
  const heading = page.getByRole('heading', { level: 1 });

  await page.route(`**/assets/${team.name}/**`, (route) => route.abort());
  await page.getByRole('link', { name: 'Onward' }).click();
  await expect(heading).toHaveText('This page is not available right now');
  await page.unrouteAll();
  await page
    .getByRole('contentinfo')
    .getByRole('link', { name: /privacy/i })
    .click();
  await expect(heading).toHaveText(/privacy/i);

  await page.goBack();
  await expect(heading).toHaveText('Second one');
  expect(documents).toEqual([]);
});
