import { expect, expectAccessible, open, PHONE, saveData, test } from '../../tests/support/test';

const ALIASES = [
  ['/managed-cloud-security', '/cloud-security', 'Cloud Security Assessment'],
  ['/table-top', '/cloud-security', 'Cloud Security Assessment'],
  ['/managed-network-security', '/network-security', 'Network Security'],
  ['/incident-response', '/response', 'Managed Detection and Response'],
];

test.use({ viewport: PHONE });

for (const [alias, path, title] of ALIASES) {
  test(`${alias} shows ${path}, and names it as its canonical address`, async ({ page, site }) => {
    expect((await open(page, alias))?.status()).toBe(200);
    await expect(page).toHaveURL(alias);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
    await expect(page.locator('link[rel=canonical]')).toHaveAttribute('href', site.url + path);
  });
}

test('search engines are told the service, its provider and its place under the hub', async ({
  page,
  site,
}) => {
  await open(page, '/cyber-risk');
  const scripts = await page.locator('script[type="application/ld+json"]').allTextContents();
  const items = scripts.flatMap((text) => JSON.parse(text));
  expect(items.find((item) => item['@type'] === 'Service')).toMatchObject({
    name: 'Cyber Crisis Management',
    category: 'Compliance Management',
    url: `${site.url}/cyber-risk`,
    provider: { '@id': `${site.url}/#organisation`, name: 'Parkota Cyber' },
  });
  const trail = items.find((item) => item['@type'] === 'BreadcrumbList').itemListElement;
  expect(trail.map(({ item }) => item)).toEqual(
    ['/', '/services', '/cyber-risk'].map((path) => site.url + path),
  );
  await expectAccessible(page);
});

test('a visitor who saves data downloads the copy of the services that they open, and of no other', async ({
  page,
}) => {
  const marks = {
    pci: 'Follow the card number',
    iso: 'From gap analysis to stage 2',
    breach: 'Several tracks at once',
  };
  await saveData(page);
  const asked = new Set<string>();
  page.on('request', (request) => asked.add(request.url()));
  async function downloaded() {
    const all = (await Promise.all([...asked].map(async (url) => (await fetch(url)).text()))).join();
    return Object.keys(marks).filter((name) => all.includes(marks[name]));
  }

  await open(page, '/services#compliance-management');
  expect(await downloaded()).toEqual([]);
  await page.getByRole('region').getByRole('link', { name: 'PCI DSS' }).press('Enter');
  await expect(page.getByRole('heading', { name: marks.pci })).toBeVisible();
  expect(await downloaded()).toEqual(['pci']);

  asked.clear();
  await open(page, '/iso-27001');
  expect(await downloaded()).toEqual(['iso']);
});
