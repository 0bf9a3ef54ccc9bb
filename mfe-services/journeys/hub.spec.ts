import type { Page } from '@playwright/test';
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  open,
  PHONE,
  test,
} from '../../tests/support/test';

const CATEGORIES = {
  'Assessment Services': [
    '/application-security',
    '/network-security',
    '/cloud-security',
    '/container-security',
  ],
  'Digital Forensics': [
    '/forensic-acquisition',
    '/forensic-analysis',
    '/data-recovery',
    '/forensic-training',
    '/upgradation',
    '/notify-labs',
  ],
  'Compliance Management': ['/iso-27001', '/pci', '/data-localization', '/cyber-risk'],
  'Managed Security': ['/response', '/network-security', '/cloud-security'],
  'Incident Response': ['/breach', '/readlines', '/response'],
  'Simulations and Drills': ['/redteam-assessment', '/cyber-drill'],
};

const menu = (page: Page) => page.getByRole('navigation', { name: 'Service categories' });
const toggle = (page: Page) => menu(page).getByText('Choose a category');
const choice = (page: Page, name: string) => menu(page).getByRole('link', { name });
const shown = (page: Page) => page.getByRole('main').getByRole('region');

async function expectOnly(page: Page, label: string) {
  await expect(shown(page)).toHaveAccessibleName(label);
  const links = await shown(page).getByRole('link').all();
  expect(await Promise.all(links.map((link) => link.getAttribute('href')))).toEqual(CATEGORIES[label]);
}

test('the sidebar starts on the first category, and shows the cards of whichever is chosen', async ({
  page,
}) => {
  await open(page, '/services');
  await expect(menu(page).getByRole('link')).toHaveText(Object.keys(CATEGORIES));
  await expect(toggle(page)).toBeHidden();
  await expectOnly(page, 'Assessment Services');
  for (const label of Object.keys(CATEGORIES).toReversed()) {
    await choice(page, label).click();
    await expectOnly(page, label);
    await expect(menu(page).locator('[aria-current]')).toHaveText(label);
  }
});

test('a category is still chosen after Back, after a reload, and from the banner of its service', async ({
  page,
}) => {
  await open(page, '/services');
  await choice(page, 'Compliance Management').click();
  await shown(page).getByRole('link', { name: 'PCI DSS' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('PCI DSS Assessment');
  await page.goBack();
  await expectOnly(page, 'Compliance Management');
  await page.reload();
  await expectOnly(page, 'Compliance Management');

  await open(page, '/cyber-drill');
  await page.getByRole('main').getByRole('link', { name: 'Simulations and Drills' }).click();
  await expectOnly(page, 'Simulations and Drills');
});

test.describe('on a phone', () => {
  test.use({ viewport: PHONE });

  test('the categories are behind a toggle, which closes after a choice', async ({ page }) => {
    await open(page, '/services');
    await expect(menu(page).getByRole('link')).toHaveCount(0);
    await toggle(page).click();
    await expect(choice(page, 'Simulations and Drills')).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
    await choice(page, 'Digital Forensics').click();
    await expectOnly(page, 'Digital Forensics');
    await expect(menu(page).getByRole('link')).toHaveCount(0);
    await expectNoSidewaysScroll(page);
  });

  test('a keyboard alone opens the menu, leaves it, chooses, and reaches a service', async ({ page }) => {
    await open(page, '/services');
    await toggle(page).press('Enter');
    await page.keyboard.press('Tab');
    await expect(choice(page, 'Assessment Services')).toBeFocused();
    await page.keyboard.press('Escape');
    await expect(toggle(page)).toBeFocused();
    await expect(menu(page).getByRole('link')).toHaveCount(0);

    for (const key of ['Enter', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
    await expect(page.getByRole('region', { name: 'Digital Forensics' })).toBeFocused();
    for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
    await expect(page).toHaveURL('/forensic-acquisition');
  });
});

for (const viewport of [PHONE, { width: 1440, height: 900 }]) {
  test.describe(`with scripts off at ${viewport.width} px`, () => {
    test.use({ viewport, javaScriptEnabled: false });

    test('every category can be reached', async ({ page }) => {
      await page.goto('/services');
      await expectOnly(page, 'Assessment Services');
      if (viewport === PHONE) await toggle(page).click();
      for (const label of Object.keys(CATEGORIES).toReversed()) {
        await choice(page, label).click();
        await expectOnly(page, label);
      }
    });
  });
}
