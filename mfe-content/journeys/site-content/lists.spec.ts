import type { Route } from '@playwright/test';
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  logIn,
  open,
  PHONE,
  test,
} from '../../../tests/support/test';
import { pictureFile } from '../../../tests/support/picture';

test.use({ viewport: PHONE, settings: { SUITE: 'site-content' } });
test.beforeEach(({ page, site }) => logIn(page, site));

test('a batch of a typed course is added, and is on the home page at once', async ({
  page,
  request,
  site,
  consoleErrors,
}) => {
  consoleErrors.allow(/400/);
  await request.get('/');
  await open(page, '/admin/content');
  await expect(page.getByRole('link', { name: 'Batches' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Batches' }).click();
  await page.getByRole('link', { name: 'Add batch' }).click();

  await page.getByRole('combobox', { name: 'Course' }).selectOption('Another course');
  await page.getByLabel('Course name').fill('Cloud & DevSecOps');
  await page.getByLabel('Start date').fill((await site.api('/api/site')).site.today);
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByLabel('Seats')).toBeFocused();
  await expect(page.getByRole('alert')).toHaveText('Seats is required');
  await expectAccessible(page);

  await page.reload();
  await expect(page.getByLabel('Course name')).toHaveValue('Cloud & DevSecOps');
  await page.getByLabel('Seats').fill('6 seats left');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('main').getByRole('listitem').first()).toContainText('Cloud & DevSecOps');
  expect(await (await request.get('/')).text()).toContain('Cloud &amp; DevSecOps');
  expect((await site.api('/api/lists')).batches[0].interest).toBe('cloud-devsecops');
});

test('a question is edited, moved by keyboard and removed, and the home page follows', async ({
  page,
  site,
}) => {
  const faq = (await site.api('/api/lists')).faq.map(({ question }) => question);
  const long = `Parking${'?'.repeat(193)}`;
  await open(page, '/admin/content/faq');
  await page.getByRole('link', { name: `Edit: ${faq[0]}` }).click();
  await page.getByRole('textbox', { name: 'Question' }).fill(long);
  await page.getByRole('button', { name: 'Save' }).click();
  const rows = page.getByRole('main').getByRole('listitem');
  await expect(rows.first()).toContainText(long);
  await expect(rows.first()).not.toContainText('Sample');
  await expectNoSidewaysScroll(page);

  await page.getByRole('button', { name: `Move down: ${long}` }).press('Enter');
  await page.keyboard.press('Enter');
  await expect(rows.nth(2)).toContainText(long);
  await expect.poll(async () => (await site.api('/api/lists')).faq[2].question).toBe(long);

  await page.getByRole('button', { name: `Remove: ${faq[1]}` }).click();
  await expectAccessible(page);
  await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
  await expect(rows).toHaveCount(faq.length - 1);
  await expectAccessible(page);

  await open(page, '/');
  await expect(page.getByRole('main').locator('summary')).toContainText([faq[2], long, ...faq.slice(3)]);
  await expect(page.getByText(faq[1])).toHaveCount(0);
});

test('a wrong file is refused in words, and a dropped logo reaches the home page', async ({
  page,
  consoleErrors,
}) => {
  consoleErrors.allow(/400/);
  await open(page, '/admin/content/partners/new');
  await page.getByLabel('Name').fill('Amer Labs');
  const field = page.getByLabel('Logo (optional)');
  const text = Buffer.from('Only text');

  await field.setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer: text });
  await expect(page.getByRole('alert')).toHaveText('Please select an image file');
  await field.setInputFiles({
    name: 'a.png',
    mimeType: 'image/png',
    buffer: Buffer.alloc(10 * 1024 * 1024 + 1),
  });
  await expect(page.getByRole('alert')).toHaveText('Picture size must be less than 10MB');
  // Only the API can tell that this one is no picture.
  await field.setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer: text });
  await expect(page.getByRole('alert')).toHaveText('Please select an image file');

  const held = new Promise<Route>((hold) => void page.route('/api/media', hold));
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const dropped = new DataTransfer();
      dropped.items.add(new File([new Uint8Array(bytes)], 'चिह्न.jpg', { type: 'image/jpeg' }));
      return dropped;
    },
    Array.from((await pictureFile('')).buffer),
  );
  await field.dispatchEvent('drop', { dataTransfer });
  await expect(page.getByRole('progressbar', { name: 'Upload' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Save' })).toBeDisabled();
  await (await held).continue();

  await expect(page.getByText('Current: चिह्न.jpg')).toBeVisible();
  await page.getByLabel('Alt text').fill('Amer Labs');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByText('Saved.')).toBeVisible();
  await open(page, '/');
  await expect(page.getByRole('img', { name: 'Amer Labs' })).toHaveAttribute('srcset', /320\.webp 320w/);
});

test('the second to edit an answer chooses between both, even after a reload', async ({ page, site }) => {
  const { id } = await site.api('/api/lists/faq', { question: 'Fees?', answer: 'Ask us.' });
  await open(page, `/admin/content/faq/${id}`);
  await page.getByRole('textbox', { name: 'Answer' }).fill('Mine.');
  await site.api(`/api/lists/faq/${id}`, { question: 'The fees?', answer: 'Theirs.' }, 'PUT');
  await page.reload();
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('group', { name: 'Both changed Answer' })).toContainText(/Mine.*Theirs\./);
  await page.getByRole('button', { name: 'Keep mine' }).click();
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('listitem').filter({ hasText: 'The fees?' })).toContainText('Mine.');
});
