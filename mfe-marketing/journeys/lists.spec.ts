import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  open,
  PHONE,
  test,
} from '../../tests/support/test';

test.use({ viewport: PHONE });

/** Moves to a page in the browser, whose lists of items that have `field` are then as `change` leaves them. */
async function visitWithItems(page, path, field, change) {
  await page.route('**/_parkota/page?*', async (route) => {
    const text = await (await route.fetch({ headers: {} })).text();
    const isItem = (item) => item?.[field] !== undefined && 'sample' in item;
    await route.fulfill({
      json: JSON.parse(text, (_, value) => (isItem(value?.[0]) ? change(value) : value)),
    });
  });
  await open(page, '/terms');
  await page.getByRole('contentinfo').locator(`a[href="${path}"]`).click();
  await expect(page.getByRole('heading', { level: 1 })).not.toHaveText('Terms and Conditions');
}

test('five sample events are upcoming and three are past, and search engines hear of none', async ({
  page,
}) => {
  const html = await (await open(page, '/events'))?.text();
  expect(html).not.toContain('"@type":"Event"');
  await expect(
    page.getByRole('region', { name: 'Upcoming Events' }).getByRole('link', { name: 'Register Now' }),
  ).toHaveCount(5);
  const past = page.getByRole('region', { name: 'Past Events' }).getByRole('article');
  await expect(past).toHaveText([/Phishing.*Sample/, /Cloud.*Sample/, /Linux.*Sample/]);
  await expect(past.getByRole('link', { name: 'Register' })).toHaveCount(0);
  const own = await page.request.get(String(await past.getByRole('link').first().getAttribute('href')));
  expect(await own.text()).toContain('This event has taken place.');
  expect(await own.text()).not.toContain('"@type":"Event"');

  const outside = page.getByRole('link', { name: 'Register Now: Your First Capture the Flag' });
  await expect(outside).toHaveAttribute('href', 'https://example.com/register/1');
  await expect(outside).toHaveAttribute('target', '_blank');
});

const LONG = 'W'.repeat(200);
const PICTURE = { src: '/gallery/scenes/lab.svg', alt: 'An upload', width: 1600, height: 1000, sources: [] };

const PAGES = [
  {
    path: '/events',
    field: 'location',
    texts: { title: LONG, location: LONG },
    empty: 'Nothing is scheduled',
  },
  { path: '/company', field: 'position', texts: { name: LONG, position: LONG }, empty: 'At home in Jaipur' },
  { path: '/gallery', field: 'caption', texts: { caption: LONG }, empty: 'There are no pictures here yet' },
];

for (const { path, field, texts, empty } of PAGES) {
  test(`${path} is whole when its list is empty`, async ({ page }) => {
    await visitWithItems(page, path, field, () => []);
    await expect(page.getByRole('main')).toContainText(empty);
    await expect(page.getByRole('main')).not.toContainText(/Leadership|Past Events|Every picture/);
    await expectAccessible(page);
  });

  test(`${path} shows the owner's pictures and longest words, with no Sample tag`, async ({ page }) => {
    await visitWithItems(page, path, field, (all) =>
      all.map((item) => ({ ...item, ...texts, picture: PICTURE, sample: false })),
    );
    const items = page.getByRole('main').locator('article, figure').filter({ hasText: LONG });
    await expect(items.first()).toBeVisible();
    await expect(items.getByRole('img', { name: 'An upload' })).toHaveCount(await items.count());
    await expect(items.getByText('Sample', { exact: true })).toHaveCount(0);
    await expectNoSidewaysScroll(page);
  });
}
