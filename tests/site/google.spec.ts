import { expect, logIn, open, test } from '../support/test';

test.use({ settings: { SUITE: 'google' } });

const htmlOf = async (site, path) => (await fetch(site.url + path)).text();
const markupOf = (html) =>
  [...html.matchAll(/ld\+json"[^>]*>(.*?)<\/script>/g)].map(([, json]) => JSON.parse(json));

test("the owner's places are told to Google, and no sample beside them", async ({ site }) => {
  expect(markupOf(await htmlOf(site, '/')).map((item) => item['@type'])).toEqual(['Organization']);
  const { addresses: samples } = await site.api('/api/settings');
  const [mapLink, reviewLink] = ['https://maps.app.goo.gl/centre', 'https://g.page/r/wall/review'];
  const addresses = [
    {
      label: 'Centre',
      address: '5 Station Road',
      city: 'Kota',
      state: 'Rajasthan',
      postcode: '324002',
      mapLink,
    },
    samples[1],
    {
      label: 'Lab',
      address: '9 Lake Road, Udaipur 313001',
      hours: [{ days: 'Sunday', time: '9 AM to 1 PM' }],
    },
  ];
  const hours = [{ days: 'Mon-Tue', time: '9 AM to 6 PM' }];
  const googleVerification = 'a-code-from-search-console';
  await site.api('/api/settings', { addresses, hours, reviewLink, googleVerification }, 'PATCH');

  const html = await htmlOf(site, '/');
  expect(markupOf(html).slice(1)).toMatchObject([
    {
      '@type': 'LocalBusiness',
      name: 'Parkota Cyber',
      address: {
        streetAddress: '5 Station Road',
        addressLocality: 'Kota',
        postalCode: '324002',
        addressCountry: 'IN',
      },
      hasMap: mapLink,
      openingHoursSpecification: [{ dayOfWeek: ['Monday', 'Tuesday'], opens: '09:00', closes: '18:00' }],
    },
    {
      address: { streetAddress: '9 Lake Road', addressLocality: 'Udaipur', postalCode: '313001' },
      openingHoursSpecification: [{ dayOfWeek: ['Sunday'], opens: '09:00', closes: '13:00' }],
    },
  ]);
  expect(JSON.stringify(markupOf(html))).not.toMatch(/Example|00000/i);
  expect(html).toContain(`<meta name="google-site-verification" content="${googleVerification}"`);
  for (const shown of [
    '>5 Station Road, Kota, Rajasthan 324002<',
    `href="${mapLink}"`,
    `href="${reviewLink}"`,
  ])
    expect(html).toContain(shown);
  for (const { path } of (await site.api('/api/catalogue')).items
    .filter((item) => /^\/(courses|services)\//.test(item.path))
    .slice(0, 30))
    expect(await htmlOf(site, path)).toMatch(/<title>[^<]+ in Kota\b/);
});

test('a search title is previewed as a result, and dates the page in the sitemap once it is published', async ({
  page,
  site,
}) => {
  const sitemap = () => htmlOf(site, '/sitemap.xml');
  const dateOf = async () => /\/gallery<\/loc><lastmod>(.*?)</.exec(await sitemap())[1];
  expect(await sitemap()).not.toContain('</loc></url>');
  const before = await dateOf();

  await logIn(page, site);
  await open(page, '/admin/pages/gallery.gallery');
  await page.getByLabel('Search title').fill('Photos of our labs');
  await page.getByRole('button', { name: 'Google' }).click();
  await expect(page.getByRole('figure', { name: 'In search results' })).toContainText(
    'Photos of our labs | Parkota Cyber',
  );
  await site.api('/api/settings', { communityLink: 'https://wall.test/forum' }, 'PATCH');
  expect(await dateOf()).toBe(before);

  await page.getByRole('button', { name: 'Publish' }).click();
  await expect.poll(async () => (await dateOf()) > before).toBe(true);
  const html = await htmlOf(site, '/gallery');
  expect(html).toContain('<title>Photos of our labs | Parkota Cyber</title>');
  expect(/<h1.*?<\/h1>/.exec(html)[0]).not.toContain('Photos of our labs');
});
