import { newPerson } from '../../../tests/support/forms';
import { freePort, startSite } from '../../../tests/support/site';
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  logIn,
  open,
  PHONE,
  test as base,
} from '../../../tests/support/test';

const test = base.extend({
  site: [
    async ({ settings: _settings }, use) => {
      const site = await startSite({
        WEBHOOK_URL: `http://127.0.0.1:${await freePort()}/nobody-listens`,
        WEBHOOK_SECRET: 'a shared secret',
      });
      await use(site);
      await site.close();
    },
    { scope: 'worker', timeout: 120_000 },
  ],
});
test.use({ viewport: PHONE });

test('the owner sees why work has failed, and cancels one piece or all of it', async ({ page, site }) => {
  const people = [newPerson(), newPerson(), newPerson()];
  for (const person of people) await site.api('/api/enquiries', person);
  await logIn(page, site);
  await open(page, '/admin/failed-work');
  const rows = page
    .getByRole('table', { name: 'Calling the webhook' })
    .getByRole('row')
    .filter({ hasText: 'could not be reached' });
  await expect(rows).toHaveCount(3);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);

  const first = rows.filter({ hasText: people[0].name });
  const retried = page.waitForResponse('**/api/failed-work/retry');
  await first.getByRole('button', { name: 'Try again' }).click();
  expect(await (await retried).json()).toEqual({ count: 1 });

  const confirm = page.getByRole('button', { name: 'Cancel the work' });
  await first.getByRole('button', { name: 'Cancel...' }).click();
  await expect(page.getByRole('dialog')).toContainText('It will not be sent');
  await confirm.click();
  await page.getByRole('button', { name: 'Cancel all 2...' }).click();
  await confirm.click();
  await expect(page.getByText('Nothing is failing.')).toBeVisible();
});
