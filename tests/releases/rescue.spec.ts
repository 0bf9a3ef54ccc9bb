import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { TOTP } from 'otpauth';
import { pack, unpack, upload } from '../support/releases';
import { PASSWORD, ROOT } from '../support/site';
import { expect, expectAccessible, logIn, open, PHONE, test } from '../support/test';

test.use({ viewport: PHONE, settings: { SUITE: 'rescue' } });

test('with the admin dead, the owner rolls it back on the rescue page, with two steps and no script', async ({
  browser,
  page,
  site,
}) => {
  await site.api('/api/people', { username: 'writer', password: PASSWORD, role: 'editor' });
  const files = await unpack(await readFile(join(ROOT, 'mfe-content/dist/release.tgz')));
  const dead = files.set('web/remote-entry.js', 'throw new Error("One line.");');
  expect((await upload(site, 'content', await pack(dead))).status).toBe(200);

  const app = new TOTP({ secret: (await site.api('/api/me/totp/setup', {})).secret });
  const { recoveryCodes, token } = await site.api('/api/me/totp', {
    code: app.generate(),
    password: PASSWORD,
  });

  await page.goto('/_parkota/rescue');
  await expectAccessible(page);
  const plain = await (await browser.newContext({ javaScriptEnabled: false, viewport: PHONE })).newPage();
  async function enter(fields) {
    for (const [label, value] of Object.entries<string>(fields)) await plain.getByLabel(label).fill(value);
    await plain.getByRole('button', { name: 'Log in' }).click();
  }
  await plain.goto(`${site.url}/_parkota/rescue`);
  await enter({ Username: 'writer', Password: PASSWORD });
  await expect(plain.getByRole('alert')).toHaveText('Only the owner can roll a section back.');
  await enter({ Username: 'admin', Password: PASSWORD });
  await expect(plain.getByRole('alert')).toContainText('Enter the code');
  await enter({ Code: recoveryCodes[0] });
  await plain.getByRole('button', { name: 'Roll back content' }).click();
  await expect(plain.getByRole('status')).toContainText('is live');
  await plain.context().close();

  await logIn(page, site, token);
  await open(page, '/admin/releases');
  await expect(page.getByRole('region', { name: 'content', exact: true })).toContainText('Restored by admin');
});
