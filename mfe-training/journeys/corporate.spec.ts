import { submitButton } from '../../tests/support/forms';
import { expect, expectAccessible, open, PHONE, test } from '../../tests/support/test';
import { failOnce, REFUSED_ENQUIRY } from './support';

test.use({ viewport: PHONE });

test('the catalogue lists twelve categories in order, eight regions and three corporate testimonials', async ({
  page,
}) => {
  await open(page, '/cotraining');
  await expect(page.getByRole('list', { name: 'Highlights' }).getByRole('listitem')).toHaveText([
    /4\.4\+ rating/,
    /Expert trainers/,
    /Quality assured/,
    /3-stage feedback/,
  ]);
  await page.getByRole('link', { name: 'Explore Our Courses' }).click();
  await expect(page.getByRole('heading', { name: 'Technical Certifications' })).toBeInViewport();

  const cards = page.getByRole('heading', { level: 3 }).getByRole('link');
  expect(await cards.evaluateAll((links) => links.map((link) => link.getAttribute('href')))).toEqual([
    '/oracle-trainings',
    '/development-training',
    '/server-system-administration',
    '/microsoft-official-curriculum',
    '/operating-systems',
    '/vmware-training',
    '/Citrix',
    '/Security',
    '/Networking',
    '/Linux',
    '/QualityA',
    '/special-programs',
  ]);
  await expect(page.getByRole('list', { name: 'Regions' }).getByRole('listitem')).toHaveCount(8);
  await expect(page.getByRole('figure')).toHaveText(Array(3).fill(/Sample client/));
});

test('an area’s dialog lists its courses within 80% of the screen, closes, and links to its page', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 560 });
  await open(page, '/cotraining');
  const card = page.getByRole('link', { name: 'Technical Management', exact: true });
  await card.press('Enter');
  const dialog = page.getByRole('dialog', { name: 'Technical Management' });
  await expect(dialog.locator(':focus')).toHaveCount(1);
  await expect(dialog.getByRole('listitem')).toHaveText([
    'PMP',
    'ITIL V3 Foundation',
    'ServiceNow',
    'CX Platform',
    'MS-Project',
    'MS-Office Advanced',
    'Advanced Excel VBA',
  ]);
  expect((await dialog.boundingBox())?.height).toBeCloseTo(560 * 0.8);
  await expectAccessible(page);

  await dialog.getByText('Close', { exact: true }).click();
  await expect(dialog).toBeHidden();
  await expect(card).toBeFocused();

  await card.click();
  await dialog.getByRole('link', { name: 'See what each course covers' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Technical Management');
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('Request Program Details swaps the dialogs, and the request is stored with its program', async ({
  page,
  site,
  consoleErrors,
}) => {
  consoleErrors.allow(REFUSED_ENQUIRY);
  await open(page, '/cotraining');
  await page.getByRole('link', { name: 'Technical Management', exact: true }).click();
  await page.getByRole('link', { name: 'Request Program Details' }).click();
  await page.keyboard.press('Escape');
  await page.getByRole('link', { name: 'Request Course Information' }).click();
  await expect(page.getByRole('combobox').locator(':checked')).toHaveText('Select a Program');
  await page.keyboard.press('Escape');

  const card = page.getByRole('link', { name: 'IBM', exact: true });
  await card.click();
  await page.getByRole('link', { name: 'Request Program Details' }).click();
  const dialog = page.getByRole('dialog');
  await expect(dialog).toHaveAccessibleName('Request Course Information');
  await expect(dialog.locator(':focus')).toHaveCount(1);

  const select = dialog.getByRole('combobox');
  await expect(select.locator(':checked')).toHaveText('IBM');
  await expect(select.getByRole('option')).toHaveCount(1 + 12 + 5);
  await submitButton(dialog).click();
  await expect(dialog.locator('[aria-invalid]')).toHaveCount(3);
  await expectAccessible(page);

  const person = await failOnce(page, dialog, 'Something went wrong. Please try again.');
  await submitButton(dialog).click();
  await expect(page.getByRole('alert')).toHaveText(
    'Thank you for your interest! Our team will contact you shortly with more information.',
  );
  await expect(dialog).toBeHidden();
  await expect(card).toBeFocused();
  expect(await site.enquiries(person.name)).toMatchObject([
    { form: 'course-request', topic: 'IBM', interests: ['ibm-training'] },
  ]);
});
