import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { newPerson, sendForm } from '../support/forms';
import { buildFixture, pack, replaceWords, upload, versionsIn } from '../support/releases';
import { VITALS_SCRIPT } from '../support/scripts';
import { parkota } from '../support/site';
import { expect, expectWellMade, logIn, open, PHONE } from '../support/test';
import { test } from './cluster';
import { BROWSER, newVisitor, startTraffic } from './visitors';

test.use({ userAgent: BROWSER, viewport: PHONE });

test('a release is staged on two replicas, compared, promoted and rolled back, and no visitor meets a fault', async ({
  page,
  context,
  cluster: { shellA, shellB },
}) => {
  const urls = [shellA.url, shellB.url];
  const drills = await buildFixture('mfe-drills');
  const build = (name, words = {}) =>
    pack(
      replaceWords(drills, { drills: 'tasters', WORDING: `wording-${name}`, NEIGHBOUR: 'contact', ...words }),
    );
  const env = { PARKOTA_URL: shellA.url, PARKOTA_TOKEN: await shellA.token() };
  async function command(...args) {
    const { code, stdout, output } = await parkota(args, { env }).exited;
    expect(code, output).toBe(0);
    return stdout;
  }
  const visitor = (browser?) => newVisitor(urls, 'tasters', browser);
  const onBoth = async (one) => [await one.wording(), await one.wording()];
  const listed = async (version) =>
    (await shellA.api('/api/releases/tasters')).find((release) => release.version === version);

  /** At a share of 50, it takes two arrivals on average. */
  async function arriveOn(wording) {
    for (let tries = 0; tries < 100; tries++) {
      const one = visitor();
      if ((await one.wording()) === wording) return one;
    }
    throw new Error(`Nobody got ${wording}.`);
  }

  const { version: old } = await upload(shellA, 'tasters', await build('old'));
  await expect.poll(async () => (await fetch(`${shellB.url}/tasters`)).status).toBe(200);
  const stopTraffic = startTraffic(urls, 'tasters');

  const file = join(shellA.data, 'staged.tgz');
  await writeFile(file, await build('new'));
  const { version: staged } = JSON.parse(
    await command('deploy', file, '--share', '50', '--no-browser', '--json'),
  );
  const sides = { new: await arriveOn('wording-new'), old: await arriveOn('wording-old') };

  await test.step('each visitor keeps their side, and robots get the old one', async () => {
    for (const [side, one] of Object.entries(sides)) {
      const version = side === 'new' ? staged : old;
      expect(await onBoth(one)).toEqual([`wording-${side}`, `wording-${side}`]);
      expect(await one.read('/_parkota/page?address=/tasters/second')).toContain(`/tasters/${version}/`);
      const refused = await one.ask('/api/enquiries', {
        method: 'POST',
        body: new URLSearchParams({ page: '/tasters' }),
      });
      expect(versionsIn(await refused.text()).tasters).toBe(version);
      expect((await one.ask('/tasters')).headers.get('cache-control')).toMatch(/^private/);
    }
    const robot = visitor('Googlebot/2.1');
    for (let count = 0; count < 10; count++) expect(await robot.wording()).toBe('wording-old');
    expect(robot.cookie).toBe('');
  });

  await test.step("a browser's visit, speed and enquiry count for its side", async () => {
    const [name, value] = sides.new.cookie.split('=');
    await context.addCookies([{ name, value, url: shellA.url }]);
    const vitalsScript = page.waitForResponse(VITALS_SCRIPT);
    await open(page, '/tasters');
    await (await vitalsScript).finished();
    await page.getByRole('button', { name: 'Ask the script' }).click();
    await expect(page.getByText('Script wording-new')).toBeVisible();
    await page.getByRole('link', { name: 'Next door' }).click();
    await page.getByLabel('Subject').fill('Tasters');
    await sendForm(page.getByRole('main').locator('form').first(), newPerson());
    await expect(page.getByRole('status')).toBeVisible();
    // A beacon from a page that is really being left would carry the headless browser's own name, which is a robot's.
    await page.evaluate(() => {
      Object.defineProperty(document, 'visibilityState', { value: 'hidden' });
      document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
    });
    await open(page, `${shellB.url}/tasters/second`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Second wording-new');
    await expect
      .configure({ soft: true })
      .poll(() => listed(staged))
      .toMatchObject({
        visitors: 1,
        enquiries: 1,
        vitals: { lcp: expect.any(Number), cls: expect.any(Number) },
      });
    expect(await command('releases', 'tasters')).toMatch(
      /staged, 50%.*enquired +100\.0% \(1\).*Too few visitors/s,
    );
  });

  await test.step('the owner compares and promotes it, and the cookie goes', async () => {
    await logIn(page, shellA);
    await open(page, '/admin/releases');
    const trial = page.getByRole('region', { name: 'Trial' });
    await expect(trial).toContainText('Too few visitors to compare');
    await expect(trial.getByRole('row', { name: /^Visitors/ })).toHaveText('Visitors10');
    await expectWellMade(page);
    await trial.getByRole('button', { name: 'Give it to everyone' }).click();
    await page.getByRole('dialog').getByRole('button', { name: 'Promote' }).click();
    await expect(page.getByText(`tasters ${staged} is live.`)).toBeVisible();
    // Until the second shell has heard, it may give a side to one whose cookie the first has deleted.
    await expect
      .poll(async () => [...(await onBoth(sides.old)), sides.old.cookie])
      .toEqual(['wording-new', 'wording-new', '']);
  });

  await command('rollback', 'tasters');
  await expect.poll(() => onBoth(sides.new)).toEqual(['wording-old', 'wording-old']);

  await test.step('a rollback ends a trial, and so does a failure on the server', async () => {
    const faulty = await build('faulty', { BROKEN_CASE: '77' });
    const { version } = await upload(shellA, 'tasters', faulty, { share: 50 });
    expect(await command('rollback', 'tasters')).toContain(`The trial of ${version} has ended`);
    await upload(shellA, 'tasters', faulty, { share: 50 });
    const unlucky = await arriveOn('wording-faulty');
    expect((await unlucky.ask('/tasters/cases/77')).status).toBe(503);
    await expect.poll(() => onBoth(unlucky)).toEqual(['wording-old', 'wording-old']);
    expect(await listed(version)).toMatchObject({
      share: 0,
      rolledBack: { reason: expect.stringContaining('cases/77') },
    });
    expect(await listed(old)).toMatchObject({ live: true, share: 100 });
  });

  const { pages, failures } = await stopTraffic();
  expect(failures).toEqual([]);
  expect(pages).toBeGreaterThan(10);
});
