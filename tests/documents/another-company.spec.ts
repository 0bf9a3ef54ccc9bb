import { expect, expectAccessible, expectNoSidewaysScroll, logIn, open, PHONE, test } from '../support/test';
import { button, pdf } from '../writing/items';
import { visit } from './support';

// Nothing is mailed, so the mail server need not exist.
const SERVER = { SITE_URL: 'https://hawa.test', SMTP_URL: 'smtp://127.0.0.1:9', MAIL_TO: 'desk@hawa.test' };
test.use({ viewport: PHONE, settings: { SUITE: 'another-company', ...SERVER } });

const INVENTED =
  /Parkota Cyber|>Sample<|\(SAMPLE\)|98%|5000\+|example\.com|\+91 00000|Example (Marg|Tower|Bank)|interview-preparation|tools playground/i;

test('on a phone, the owner makes the site their own, and no page or PDF is left with a claim that is not theirs', async ({
  page,
  site,
}) => {
  test.slow();
  const left = page.getByText(/left to mend or confirm/);
  const claims = page.getByRole('region', { name: 'Said in your name' });
  const toLaunch = () => open(page, '/admin/launch');
  await logIn(page, site);

  await test.step('the name, the contacts and one figure', async () => {
    await open(page, '/admin/settings');
    await page.getByLabel('Site name').fill('Hawa Security');
    await page.locator('[data-path="phones.0"] input').fill('+91 98765 43210');
    await page.locator('[data-path="phones.1"] input').fill('');
    await page.getByLabel('WhatsApp number').fill('+91 98765 43210');
    await page.getByLabel('Email address').fill('desk@hawa.test');
    await page.getByLabel('Students trained').fill('340');
    await button(page, 'Save settings').click();
    await expect(page.getByText('Saved. The site shows it now.')).toBeVisible();
    const { main } = await visit(site, '/');
    expect(main).toMatch(/98%<\/b>[^/]*>Sample</);
    expect(main).not.toMatch(/340<\/b>[^/]*>Sample</);
  });

  await test.step('a promise is reworded, and a service hidden', async () => {
    await toLaunch();
    await claims.getByRole('group', { name: 'Services' }).getByText('Read them one by one').click();
    await expect(claims).toContainText('Detection and response 24/7');
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
    await claims.getByRole('link', { name: /Open and change: Managed Detection/ }).click();
    await button(page, 'More').click();
    await button(page, 'Hide').click();
    await page.getByRole('dialog', { name: 'Hide?' }).getByRole('button', { name: 'Hide' }).click();
    await expect(page.getByText('Hidden from visitors.')).toBeVisible();

    await open(
      page,
      `/admin/pages/service-hub.services?q=${encodeURIComponent('Detection and response 24/7')}`,
    );
    await page.locator('textarea:focus').fill('Reviews of your cloud accounts and network, every quarter.');
    await button(page, 'Publish').click();
    await expect(page.getByText('Published. Visitors see this.')).toBeVisible();
    expect((await visit(site, '/services')).main).not.toContain('24/7');
  });

  await test.step("an edited bulletin's sample PDF still counts", async () => {
    const [{ id }] = await site.api('/api/bulletins');
    await open(page, `/bulletin/edit/${id}`);
    await page.getByLabel('Title').fill('Our first bulletin');
    await button(page, 'Update Bulletin').click();
    await expect(page).not.toHaveURL(/edit/);
    await toLaunch();
    await button(page, 'Remove all samples').click();
    await button(page, 'Remove them').click();
    await page.getByRole('link', { name: /Our first bulletin Its PDF is still the sample/ }).click();
    await page.getByLabel('PDF', { exact: true }).setInputFiles(pdf('ours.pdf'));
    await button(page, 'Update Bulletin').click();
    await expect(page).not.toHaveURL(/edit/);
  });

  await toLaunch();
  await expect(left).toBeVisible();
  await expect(claims).not.toContainText('Managed Detection');
  for (const group of await claims.getByRole('checkbox', { name: /\(\d+\)$/ }).all()) await group.check();
  await claims.getByRole('button', { name: /^Confirm \d+ as true$/ }).click();
  await expect(page.getByText('The site is ready to launch.')).toBeVisible();

  const { items } = await site.api('/api/documents');
  const sitemap = (await visit(site, '/sitemap.xml')).html;
  const paths = new Set(
    [...sitemap.matchAll(/<loc>https:\/\/hawa\.test(.*?)<\/loc>/g)].map(([, path]) => path),
  );
  for (const { id, kind } of items) if (kind === 'course') paths.add(`/syllabus/${id.split('.')[1]}.pdf`);
  expect(paths.size).toBeGreaterThan(60);
  for (const path of paths) {
    const { status, html } = await visit(site, path);
    // A course without a curriculum has no syllabus.
    expect([200, ...(path.endsWith('.pdf') ? [404] : [])], path).toContain(status);
    expect(INVENTED.exec(html)?.[0], path).toBeUndefined();
    expect(html, path).not.toContain('href="/response"');
  }
});
