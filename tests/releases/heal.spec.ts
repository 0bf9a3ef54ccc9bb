import { parkota } from '../support/site';
import { expect, expectNoSidewaysScroll, logIn, open, PHONE } from '../support/test';
import { test } from './team';

test.use({ viewport: PHONE });

const notices = async (site) => JSON.stringify(await site.api('/api/notices'));

test('a new release that fails where the last one works is rolled back, and the owner and its team learn why', async ({
  page,
  site,
  team,
}) => {
  const one = await team.deploy('one');
  const two = await team.upload(team.files('two', { BROKEN_CASE: '77' }));
  // Both releases fail here, so going back would mend nothing.
  await team.heading('/trouble?fault=throw');
  await expect.poll(() => notices(site)).toContain(`${team.name}\\" has failed`);
  expect(await team.heading()).toBe('First two');

  await team.heading('/cases/77');
  await expect.poll(() => team.heading()).toBe('First one');
  expect(await team.heading('/cases/77')).toBe('Case 77');
  expect(await notices(site)).toContain(
    `${team.path}/cases/77 failed on the server, and works in ${one.version}`,
  );

  // The failure itself is told apart from the rollback, and may come after it.
  const addresses = async () => (await team.history())[0].failures.map(({ address }) => address);
  await expect.poll(addresses).toContain(`${team.path}/cases/77`);
  await logIn(page, site);
  await open(page, '/admin/releases');
  const card = page.getByRole('region', { name: team.name, exact: true });
  await expect(card).toContainText(
    new RegExp(`Restored by Parkota.*${two.version} was rolled back by itself`),
  );
  await card.getByText('What failed in').click();
  await expect(card.getByText(/\(src\/faults\.ts:3\)/).first()).toBeVisible();
  await expectNoSidewaysScroll(page);

  const { stdout } = await team.cli('releases');
  expect(stdout).toMatch(/rolled back by itself.*cases\/77 failed on the server \(1×.*projector.*\n {4}at /s);
  expect(stdout).toContain('/trouble?fault=…');
  expect(stdout).not.toContain(site.data);
});

test("a browser's error reaches the team without what was typed, and no number of reports rolls back", async ({
  page,
  site,
  team,
  consoleErrors,
}) => {
  consoleErrors.allow(/Cannot read/);
  await team.deploy('one');
  const { version } = await team.deploy('two');
  expect((await fetch(`${site.url}/assets/${team.name}/${version}/remote-entry.js.map`)).status).toBe(404);
  await open(page, `${team.path}?name=Meera`);
  await page.getByLabel('Notes').fill('{my secret plan');
  await page.getByLabel('Notes').blur();
  const failures = async () => (await team.history())[0].failures;
  await expect.poll(failures).toMatchObject([
    {
      place: 'browser',
      address: `${team.path}?name=…`,
      message: 'Cannot read … at all.',
      stack: expect.stringMatching(/^at src\/first-page\.tsx:\d+$/m),
    },
  ]);

  const post = async (path, body) =>
    (await fetch(site.url + path, { method: 'POST', body: JSON.stringify(body) })).status;
  const forged = {
    url: team.path,
    stack: `    at f (/assets/${team.name}/${version}/1.js:1:1)`,
    sections: [],
  };
  await Promise.all(
    Array.from({ length: 60 }, (_, n) => post('/_parkota/errors', { ...forged, message: `No. ${n}` })),
  );
  expect(await post('/_parkota/errors', { ...forged, message: 'x'.repeat(20_000) })).toBe(413);
  expect(await post('/_shell/heal', {})).toBe(404);
  await expect.poll(async () => (await failures()).length).toBeGreaterThan(1);
  expect((await failures()).length).toBeLessThanOrEqual(20);
  await expect
    .poll(() => notices(site))
    .toContain(`${version} of \\"${team.name}\\" has failed in a visitor's browser`);
  expect(await team.heading()).toBe('First two');
});

test("deploy refuses a release that throws in this machine's browser, and nobody promotes it unawares", async ({
  page,
  site,
  team,
  consoleErrors,
}) => {
  consoleErrors.allow(/409/);
  await team.deploy('one');
  const file = await team.archiveFile(team.files('two', { BROWSER_FAULT: 'throw' }));
  const env = { PARKOTA_URL: site.url, PARKOTA_TOKEN: team.token, CHROMIUM_PATH: process.env.CHROMIUM_PATH };
  expect(await parkota(['deploy', file], { env }).exited).toMatchObject({
    code: 1,
    output: expect.stringContaining(
      `- ${team.path} failed in a browser: The projector is broken.\n    at src/`,
    ),
  });
  const [{ version }] = await team.history();
  expect(await team.cli('promote', team.name, version)).toMatchObject({
    code: 1,
    output: expect.stringMatching(/The browser check refused it.*projector.*--no-browser/s),
  });

  await logIn(page, site);
  await open(page, '/admin/releases');
  await page.getByRole('button', { name: `Promote ${version}` }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Promote' }).click();
  await expect(page.getByRole('dialog')).toContainText('The projector is broken.');
  expect(await team.heading()).toBe('First one');
  await page.getByRole('button', { name: 'Promote anyway' }).click();
  await expect(page.getByText(`${team.name} ${version} is live.`)).toBeVisible();
});

test('on the server itself, a rollback needs no token', async ({ site, team }) => {
  await team.deploy('one');
  await team.deploy('two');
  const { code, output } = await parkota(['rollback', team.name], { env: site.env }).exited;
  expect(code, output).toBe(0);
  expect(await team.heading()).toBe('First one');
  const elsewhere = await parkota(['rollback', team.name, '--url', 'http://127.0.0.1:9'], { env: site.env })
    .exited;
  expect(elsewhere.output).toContain('Set PARKOTA_TOKEN');
});
