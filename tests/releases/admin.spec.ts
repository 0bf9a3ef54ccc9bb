import { pack, upload } from '../support/releases';
import { expect, expectAccessible, expectNoSidewaysScroll, logIn, open, PHONE } from '../support/test';
import { test } from './team';

test.use({ viewport: PHONE });

test('the owner sees what is live and how it is doing, and previews, promotes and rolls back', async ({
  page,
  context,
  site,
  team,
}) => {
  const one = await team.deploy('one');
  const two = await team.deploy('two', 'preview');
  await team.heading('/trouble?fault=throw');
  // The shell gathers failures for a moment before it tells the API.
  await expect.poll(async () => JSON.stringify(await team.history())).toContain('/trouble');
  await logIn(page, site);
  await open(page, '/admin/releases');

  await expect(page.getByRole('region', { name: 'services' })).toContainText(
    /Came with Parkota.*KB of scripts.*Healthy/,
  );
  const card = page.getByRole('region', { name: team.name, exact: true });
  await expect(card).toContainText(`Deployed by ${team.name} team (token)`);
  await expect(card).toContainText(/1 failed page.*The projector is broken/);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  await card.getByRole('button', { name: `Promote ${two.version}` }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Promote' }).click();
  await expect(card).toContainText(/Promoted by admin.*Healthy/);
  expect(await team.heading()).toBe('First two');

  await card.getByRole('button', { name: 'Roll back' }).click();
  await expect(page.getByRole('dialog')).toContainText(one.version);
  await page.getByRole('dialog').getByRole('button', { name: 'Roll back' }).click();
  await expect(card).toContainText('Restored by admin');
  expect(await team.heading()).toBe('First one');

  const opened = context.waitForEvent('page');
  await card.getByRole('link', { name: `Preview ${two.version}` }).click();
  await expect((await opened).getByRole('heading', { level: 1 })).toHaveText('First two');

  await card.getByRole('button', { name: `End preview ${two.version}` }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'End preview' }).click();
  await card.getByRole('button', { name: `Start preview ${two.version}` }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Start preview' }).click();
  const link = await card.getByRole('link', { name: `Preview ${two.version}` }).getAttribute('href');
  const statusOf = async (url) => (await fetch(url, { redirect: 'manual' })).status;
  expect([await statusOf(two.previewUrl), await statusOf(site.url + link)]).toEqual([404, 303]);

  const three = await team.deploy('three', 'preview');
  await open(page, '/admin/releases');
  await card.getByRole('button', { name: `Delete ${three.version}` }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(card).not.toContainText(three.version);
  expect(await statusOf(three.previewUrl)).toBe(404);
});

test('the owner gives a team a token, decides whether to trust it, and takes it away', async ({
  page,
  site,
  team,
  consoleErrors,
}) => {
  consoleErrors.allow(/409.*deploy-tokens/);
  await logIn(page, site);
  await open(page, '/admin/releases');
  const tokens = page.getByRole('region', { name: 'Deploy tokens' });
  await tokens.getByLabel('Section').fill(team.name);
  await tokens.getByLabel('Label').fill('Agency');
  await tokens.getByRole('button', { name: 'Create token' }).click();
  await expect(tokens.getByRole('alert')).toContainText('Set ADMIN_URL');
  await tokens.getByLabel('Trusted').check();
  await tokens.getByRole('button', { name: 'Create token' }).click();
  const token = await tokens.getByText(/^parkota_deploy_/).innerText();
  await expectNoSidewaysScroll(page);
  const archive = await pack(team.files('one'));
  expect((await upload(site, team.name, archive, { token })).status).toBe(200);

  const notice = page.getByText('The deploy token “Agency” is paused');
  await tokens.getByRole('button', { name: 'Stop trusting Agency' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Stop trusting' }).click();
  await expect(notice).toContainText('Set ADMIN_URL');
  await expect(page.getByRole('region', { name: team.name })).toContainText(
    'The live release came by a token that you have not trusted.',
  );
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  expect((await upload(site, team.name, archive, { token, mode: 'check' })).status).toBe(403);
  await tokens.getByRole('button', { name: 'Trust Agency' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Trust' }).click();
  await expect(notice).toBeHidden();
  expect((await upload(site, team.name, archive, { token, mode: 'check' })).status).toBe(200);

  await tokens.getByRole('button', { name: 'Revoke Agency' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Revoke' }).click();
  await expect(tokens).not.toContainText('Agency');
  expect((await upload(site, team.name, archive, { token })).status).toBe(401);
});
