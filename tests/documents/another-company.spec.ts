import { execFileSync } from 'node:child_process';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findProgram } from '../support/programs';
import { expect, expectAccessible, expectNoSidewaysScroll, logIn, open, PHONE, test } from '../support/test';
import { button, pdf } from '../support/writing';
import { visit } from '../support/documents';

// Nothing is mailed, so the mail server need not exist.
const SERVER = {
  SITE_URL: 'https://hawa.test',
  TRUST_PROXY: '127.0.0.1',
  SMTP_URL: 'smtp://127.0.0.1:9',
  MAIL_TO: 'desk@hawa.test',
  BACKUP_TO: join(tmpdir(), 'parkota-test-hawa-backups'),
  BACKUP_RECIPIENT: 'age12kfv5nq72d9eutch0f3zpvudfwq0rmhlydmc5r4hzwd793a52uwqta5lht',
};
test.use({ viewport: PHONE, settings: { SUITE: 'another-company', ...SERVER } });
test.afterAll(() => rm(SERVER.BACKUP_TO, { recursive: true, force: true }));

const INVENTED =
  /Parkota Cyber|>Sample<|\(sample\)|(?<!size-adjust: )98%|5000\+|example\.com|\+91 00000|Example (Marg|Tower|Bank)|interview-preparation|tools playground/i;

const readsPdfs = findProgram('pdftotext') !== undefined;

async function textOfPdf(url: string) {
  const response = await fetch(url);
  // A course without a curriculum has no syllabus.
  if (response.status === 404) return '';
  return execFileSync('pdftotext', ['-', '-'], {
    input: Buffer.from(await response.arrayBuffer()),
  }).toString();
}

test('on a phone, the owner makes the site their own, and no page or PDF is left with a claim that is not theirs', async ({
  page,
  site,
}) => {
  test.slow();
  const left = page.getByText(/left to mend or confirm/);
  const claims = page.getByRole('region', { name: 'Said in your name' });
  const toLaunch = () => open(page, '/admin/launch');
  await logIn(page, site);

  await test.step('the name, and what the company sells', async () => {
    await toLaunch();
    await expect(page.getByRole('region', { name: 'Sample settings' })).toContainText('Site name');
    await page.getByRole('textbox', { name: 'Site name' }).fill('Hawa Security');
    await page.getByRole('checkbox', { name: 'Internships' }).uncheck();
    await page.getByText('Choose which: 14 of 14').click();
    await page
      .getByRole('region', { name: 'Your company' })
      .getByRole('checkbox', { name: 'Red Teaming' })
      .uncheck();
    await button(page, 'Save, and hide 2 pages').click();
    await expect(
      page.getByText('offers: Corporate training, Courses, Services, Awareness sessions.'),
    ).toBeVisible();
    for (const path of ['/internship', '/courses/red-teaming'])
      expect((await visit(site, path)).status).toBe(404);
  });

  await test.step('the contacts and one figure', async () => {
    await open(page, '/admin/settings');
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
    if (readsPdfs)
      expect(await textOfPdf(`${site.url}/syllabus/ethical-hacking.pdf`)).toMatch(
        /Hawa Security[^]*playground/,
      );
  });

  await test.step('a figure is taken out, a promise reworded, and a service hidden', async () => {
    await toLaunch();
    await claims.getByRole('group', { name: 'Figures and hours' }).getByText('Read them one by one').click();
    await claims.getByRole('link', { name: 'Open and change: Figures' }).click();
    await page.getByLabel('Placement rate').clear();
    await button(page, 'Save settings').click();
    await expect(page.getByText('Saved. The site shows it now.')).toBeVisible();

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
  // One of the hub's six promises was reworded, and five were not.
  await expect(claims).toContainText('Security Services');
  for (const group of await claims.getByRole('checkbox', { name: /\(\d+\)$/ }).all()) await group.check();
  await claims.getByRole('button', { name: /^Confirm \d+ as true$/ }).click();
  await expect(page.getByText('4 things are left')).toBeVisible();
  for (const id of ['terms', 'privacy', 'cancellations', 'refund']) {
    const { data } = await site.api(`/api/documents/policy.${id}`);
    await button(page, `Read it: ${data.title}`).click();
    await expect(page.getByRole('dialog').getByRole('heading', { level: 3 })).toContainText(
      data.clauses.map(({ heading }) => heading),
    );
    await expect(page.getByRole('dialog')).not.toContainText('{name}');
    await button(page, 'Confirm as true').click();
    await expect(page.getByRole('dialog')).toBeHidden();
  }
  await expect(page.getByText('The site is ready to launch.')).toBeVisible();

  const { items } = await site.api('/api/documents');
  const sitemap = (await visit(site, '/sitemap.xml')).html;
  const paths = new Set(
    [...sitemap.matchAll(/<loc>https:\/\/hawa\.test(.*?)<\/loc>/g)].map(([, path]) => path),
  );
  expect(paths.size).toBeGreaterThan(60);
  for (const path of paths) {
    const { status, html } = await visit(site, path);
    expect(status, path).toBe(200);
    const found = INVENTED.exec(html);
    expect(found && html.slice(found.index - 80, found.index + 80), path).toBeNull();
    expect(html, path).not.toContain('href="/response"');
  }
  for (const { id } of items.filter(({ kind }) => readsPdfs && kind === 'course')) {
    const text = await textOfPdf(`${site.url}/syllabus/${id.split('.')[1]}.pdf`);
    expect(INVENTED.exec(text)?.[0], id).toBeUndefined();
  }
  const [{ pdfPath }, ...others] = await site.api('/api/bulletins');
  expect([(await visit(site, pdfPath)).html, others]).toEqual([pdf().buffer.toString(), []]);
});
