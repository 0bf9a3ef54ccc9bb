import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import sharp from 'sharp';
import { change, visit } from '../support/documents';
import { editManifest, pack, unpack, upload } from '../support/releases';
import { ROOT } from '../support/site';
import { expect, expectAccessible, expectNoSidewaysScroll, logIn, open, PHONE, test } from '../support/test';

test.use({ settings: { SUITE: 'frame' } });

const MENU = 'site-menu.main';
const BLUE = { ink: '#10231c', sand: '#f4f8fb', sandstone: '#1d4ed8', marigold: '#a3e635', teal: '#6b21a8' };

async function frameOf(site) {
  const { html } = await visit(site, '/blog');
  return { header: /<header.*?<\/header>/s.exec(html)[0], footer: /<footer.*<\/footer>/s.exec(html)[0] };
}

test("the owner's menu shows at once, and follows pages that move, hide or are empty", async ({ site }) => {
  const { data } = await site.api(`/api/documents/${MENU}`);
  const [programs, , media, services] = data.menu;
  const links = [
    { label: '<b>Breach</b> help', link: '/breach' },
    { label: 'Cloud', link: '/cloud-security' },
    { label: 'Alumni', link: 'https://alumni.example/' },
  ];
  const menu = [
    { ...services, label: 'For companies', links },
    media,
    { ...programs, links: programs.links.slice(0, 1) },
  ];
  await change(site, MENU, { data: { ...data, menu, button: { label: 'Join', link: '/courses' } } });
  const { header } = await frameOf(site);
  expect(header).toMatch(
    /Join.*For companies.*&lt;b&gt;Breach.*Cloud.*alumni\.example.*Gallery.*Programs.*Courses/s,
  );
  expect(header).not.toMatch(/Products|Internship|All Services/);

  await change(site, 'service.breach', { path: '/breach-help' });
  await change(site, 'service.cloud-security', { status: 'hidden' });
  for (const list of ['gallery', 'events']) {
    for (const { id } of (await site.api('/api/lists'))[list])
      await site.api(`/api/lists/${list}/${id}`, undefined, 'DELETE');
  }
  const now = await frameOf(site);
  expect(now.header).toContain('href="/breach-help"');
  expect(now.header + now.footer).not.toMatch(/cloud-security|\/gallery|\/events/);

  const hostile = { ...data, button: { label: 'Run', link: 'javascript:alert(1)' } };
  await expect(change(site, MENU, { data: hostile })).rejects.toThrow(/400/);
  await site.api(`/api/documents/${MENU}/reset`, {});
  expect((await frameOf(site)).header).toMatch(/Contact.*Programs.*Internship.*Products/s);
});

test("a section brings a group of its own, also to a menu that is the owner's", async ({ site }) => {
  const { data } = await site.api(`/api/documents/${MENU}`);
  await change(site, MENU, { data: { ...data, menu: data.menu.slice(0, 1) } });
  const release = await unpack(await readFile(join(ROOT, 'mfe-services/dist/release.tgz')));
  const entry = { group: 'Emergencies', label: 'Forensics', path: '/forensic-analysis', order: 5 };
  const archive = await pack(editManifest(release, ({ navigation }) => navigation.push(entry)));
  expect(await upload(site, 'services', archive)).toMatchObject({ status: 200 });
  const { header, footer } = await frameOf(site);
  expect(header).toMatch(/Programs.*Emergencies.*Forensics/s);
  expect(header).not.toContain('All Services');
  expect(footer).toMatch(/Emergencies.*Forensics/s);

  await site.api(`/api/documents/${MENU}/reset`, {});
  expect((await frameOf(site)).header).toMatch(/All Services.*Emergencies.*Forensics/s);
});

test('colours that cannot be read are refused, and others reach pages, pictures and the icon', async ({
  site,
  page,
  consoleErrors,
}) => {
  consoleErrors.allow(/400/);
  await logIn(page, site);
  await open(page, '/admin/settings');
  const main = page.getByRole('textbox', { name: 'Main colour', exact: true });
  await page.getByLabel('Pick: Main colour').fill('#ffd700');
  await page.getByRole('button', { name: 'Save settings' }).click();
  await expect(main).toHaveAccessibleDescription(/could not be read/);
  await main.fill(BLUE.sandstone.toUpperCase());
  await page.getByRole('button', { name: 'Save settings' }).click();
  await expect(page.getByText('Saved. The site shows it now.')).toBeVisible();

  await site.api('/api/settings', { colours: BLUE }, 'PATCH');
  await open(page, '/');
  await expect(page.getByRole('banner').getByRole('link', { name: 'Contact' })).toHaveCSS(
    'background-color',
    'rgb(29, 78, 216)',
  );
  await expectAccessible(page);
  for (const path of ['/', '/_parkota/icon.svg', '/gallery/scenes/dusk.svg']) {
    const { html } = await visit(site, path);
    expect(html, path).toMatch(/#1d4ed8|#10231c/);
    expect(html, path).not.toMatch(/b8452f|151a33|0e1226|f2a922/);
  }
});

test('the logo takes the place of the arch, and a long name, a long menu or a wide logo fits', async ({
  site,
  page,
  request,
}) => {
  const name = 'Rajasthan Institute of Cybersecurity and Digital Forensics 1';
  await site.api('/api/settings', { name }, 'PATCH');
  await page.setViewportSize(PHONE);
  await open(page, '/');
  await expectNoSidewaysScroll(page);

  const { data } = await site.api(`/api/documents/${MENU}`);
  await change(site, MENU, {
    data: { ...data, menu: [...data.menu, { ...data.menu[0], label: 'For students and alumni' }] },
  });
  await page.setViewportSize({ width: 1024, height: 740 });
  await open(page, '/');
  await page.getByLabel('Menu', { exact: true }).click();
  await page.getByText('For students and alumni').click();
  await expect(page.getByRole('banner').getByRole('link', { name: 'Internship' })).toBeInViewport();
  await page.setViewportSize(PHONE);

  const buffer = await sharp({ create: { width: 600, height: 120, channels: 3, background: '#00c800' } })
    .png()
    .toBuffer();
  const headers = { authorization: `Bearer ${await site.token()}` };
  const multipart = { file: { name: 'logo.png', mimeType: 'image/png', buffer } };
  const { picture: logo } = await (await request.post('/api/media', { headers, multipart })).json();
  await site.api('/api/settings', { logo: { ...logo, alt: 'Logo' }, logoStandsAlone: true }, 'PATCH');
  await open(page, '/');
  await expect(page.getByRole('banner').getByRole('link', { name })).toHaveText('');
  await expectNoSidewaysScroll(page);

  for (const [path, left, top] of [
    ['/_parkota/icon.svg', 16, 16],
    ['/_parkota/icon.png', 96, 96],
    ['/favicon.ico', 24, 24],
    ['/_parkota/social/card.jpg', 200, 92],
  ] as const) {
    const picture = sharp(await (await request.get(path)).body());
    const [red, green] = await picture.extract({ left, top, width: 1, height: 1 }).raw().toBuffer();
    expect(green - red, path).toBeGreaterThan(150);
  }
});
