import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { buildFixture, pack, replaceWords, upload, type Files } from '../support/releases';
import { ROOT } from '../support/site';
import { test as base, expect, open } from '../support/test';
import { change, visit } from '../support/documents';

const test = base.extend<{}, { workshops: Files }>({
  settings: [{ SUITE: 'documents' }, { scope: 'worker', option: true }],
  workshops: [
    async ({}, use) => use(await buildFixture('mfe-workshops')),
    { scope: 'worker', timeout: 120_000 },
  ],
});

function editKind(files: Files, edit: (kind) => unknown): Files {
  const kinds = JSON.parse(files.get('kinds.json'));
  edit(kinds[0]);
  return new Map([...files, ['kinds.json', JSON.stringify(kinds)]]);
}

const deploy = async (site, files: Files, mode = 'live') =>
  upload(site, 'workshops', await pack(files), { mode });

test('a draft shows only behind its link, and what is published shows on the next request', async ({
  site,
  page,
}) => {
  const { previewPath } = await change(site, 'service.pci', {
    draft: true,
    data: { title: 'Cards at {name}', lede: '' },
  });
  expect((await visit(site, '/pci')).main).not.toContain('Cards at');
  const preview = await visit(site, previewPath);
  expect(preview.headers.get('cache-control')).toContain('no-store');
  expect(preview.headers.get('x-frame-options')).toBe('SAMEORIGIN');
  await open(page, previewPath);
  await expect(page.locator('h1')).toHaveText(`Cards at ${(await site.api('/api/site')).site.name}`);
  await expect(page.getByRole('complementary', { name: 'Preview' })).toBeVisible();
  expect((await visit(site, `/pci?draft=${crypto.randomUUID()}`)).main).not.toContain('Cards at');

  await change(site, 'service.pci', { data: { lede: 'Ours alone.' } });
  for (const path of ['/pci', '/services', '/iso-27001'])
    expect((await visit(site, path)).main).toContain('Cards at');
  await site.api('/api/documents/service.pci/reset', undefined, 'POST');
  expect((await visit(site, '/pci')).main).not.toContain('Cards at');
});

test('links, aliases, the menu, the sitemap and the catalogue follow a page that is added, moved or hidden', async ({
  site,
  page,
}) => {
  const mentions = async (path) => {
    const pages = await Promise.all(['/services', '/breach', '/sitemap.xml'].map((one) => visit(site, one)));
    const texts = pages.map(({ html }) => html);
    texts.push(JSON.stringify(await site.api('/api/catalogue')));
    return texts.map((text) => new RegExp(`(href="|"path":"|<loc>${site.url})${path}["<]`).test(text));
  };
  await change(site, 'service.response', { path: '/soc' });
  expect(await visit(site, '/Response/?utm_source=ad')).toMatchObject({
    status: 301,
    location: '/soc?utm_source=ad',
  });
  expect((await visit(site, '/incident-response')).html).toContain(`rel="canonical" href="${site.url}/soc"`);
  expect([await mentions('/soc'), await mentions('/response')]).toEqual([
    Array(4).fill(true),
    Array(4).fill(false),
  ]);

  await change(site, 'service.response', { status: 'hidden' });
  for (const path of ['/soc', '/response', '/incident-response'])
    expect((await visit(site, path)).status).toBe(404);
  expect(await mentions('/soc')).toEqual(Array(4).fill(false));

  await change(site, 'service-hub.services', { path: '/for-firms' });
  const { id } = await site.api('/api/documents', { kind: 'service', path: '/drone-audit', title: 'Drones' });
  expect((await visit(site, '/drone-audit')).status).toBe(404);
  await expect(change(site, id, { status: 'published' })).rejects.toThrow(/Opening line is required/);
  const overview = { paragraphs: ['We test them.'] };
  await change(site, id, {
    status: 'published',
    data: { description: 'Audits.', lede: 'Audits.', overview },
  });
  await open(page, '/contact');
  await page.locator('footer').getByRole('link', { name: 'All Services' }).click();
  await expect(page).toHaveURL('/for-firms');
  await page.getByRole('main').getByRole('link', { name: 'Drones' }).click();
  await expect(page.locator('h1')).toHaveText('Drones');

  await site.api('/api/redirects', { from: '/पुराना/', to: '/drone-audit?from=old#enquiry' });
  expect((await visit(site, '/पुराना?gclid=1')).location).toBe('/drone-audit?from=old&gclid=1#enquiry');
});

test("a team's new kind needs no other release, and no deploy or rollback costs the owner an edit", async ({
  site,
  workshops,
}) => {
  const { previewUrl } = await deploy(site, workshops, 'preview');
  const cookie = (await fetch(previewUrl, { redirect: 'manual' })).headers.get('set-cookie');
  expect((await visit(site, '/lock-picking', { cookie })).main).toContain('FIRST ROOM');
  expect((await visit(site, '/lock-picking')).status).toBe(404);

  await deploy(site, workshops);
  await deploy(site, replaceWords(workshops, { 'FIRST ROOM': 'SECOND ROOM' }));
  expect((await visit(site, '/lock-picking')).main).toContain('SECOND ROOM');
  await change(site, 'workshop.locks', { data: { room: 'Our cellar' } });

  const later = editKind(
    workshops,
    ({ schema }) => (schema.properties.floor = { ...schema.properties.room, default: 'Ground' }),
  );
  expect(await deploy(site, later)).toMatchObject({ status: 200 });
  expect((await site.api('/api/documents/workshop.locks')).data).toMatchObject({
    room: 'Our cellar',
    floor: 'Ground',
  });
  await change(site, 'workshop.locks', { data: { floor: 'Third' } });
  await site.api('/_parkota/releases/workshops/rollback', {});
  expect((await change(site, 'workshop.locks', { data: { title: 'Locks' } })).data.floor).toBe('Third');

  const unfit = editKind(workshops, (kind) => {
    kind.schema.properties.room = { widget: 'number', type: 'integer', title: 'Room' };
    kind.documents[0].data.room = 1;
    kind.documents.push({ ...kind.documents[0], slug: 'cards', path: '/pci' });
  });
  const { status, message } = await deploy(site, unfit);
  expect(status).toBe(422);
  expect(message).toContain('"workshop.locks", at room: Room must be a whole number');
  expect(message).toContain('/pci is taken');
  expect(
    (
      await deploy(
        site,
        editKind(workshops, (kind) => Object.assign(kind, { name: 'class', documents: [] })),
      )
    ).message,
  ).toContain('/lock-picking is live');
  expect((await visit(site, '/lock-picking')).main).toContain('Our cellar');
});

test("the owner's markup stays text, and no link runs a script or leads to a hidden page", async ({
  site,
  workshops,
  page,
}) => {
  await deploy(site, workshops);
  const { id } = await site.api('/api/documents', { copyOf: 'workshop.locks', path: '/harmless' });
  await expect(
    change(site, id, { data: { links: [{ label: 'Run', to: ' JavaScript:alert(1)' }] } }),
  ).rejects.toThrow(/400.*links\.0\.to/);
  const markup = '</script><img src=x onerror=alert(1)>';
  await change(site, 'service.cyber-drill', { status: 'hidden' });
  await change(site, 'service.readlines', { path: '/readiness' });
  const data = {
    title: markup,
    description: `">${markup}`,
    links: [
      { label: 'Gone', to: '/cyber-drill' },
      { label: 'Moved', to: '/readlines#method' },
    ],
    parts: [
      {
        type: 'note',
        words: `${markup} [run](javascript:alert(1)) [drill](/cyber-drill) **[mail](mailto:{email})**`,
      },
      { type: 'offer', service: 'service.cyber-drill' },
    ],
  };
  await change(site, id, { data, status: 'published' });
  await open(page, '/harmless');
  await expect(page.locator('h1')).toHaveText(markup);
  await expect(page.getByRole('main')).toContainText(`${markup} [run](javascript:alert(1)) drill mail`);
  expect(await page.locator('img[src=x]').count()).toBe(0);
  const hrefs = await page
    .locator('main a')
    .evaluateAll((links) => links.map((link) => link.getAttribute('href')));
  expect(hrefs).toEqual(['/readiness#method', `mailto:${(await site.api('/api/site')).site.email}`]);

  const draft = await change(site, id, {
    draft: true,
    data: { links: [{ label: 'Run', to: 'javascript:alert(1)' }] },
  });
  expect((await visit(site, draft.previewPath)).main).not.toContain('href="javascript');

  await change(site, id, { data: { links: [], isIndexed: false } });
  expect((await visit(site, '/harmless')).html).toContain('content="noindex"');
  expect((await visit(site, '/sitemap.xml')).html).not.toContain('/harmless');
  await change(site, id, { data: { endsOn: '2020-01-01', endsAt: '/readlines' } });
  expect(await visit(site, '/harmless?gclid=7')).toMatchObject({
    status: 301,
    location: '/readiness?gclid=7',
  });
});

test("a service's price, credentials, case study, report and consultant show once they are filled in", async ({
  site,
  page,
}) => {
  const HEADINGS = [
    'Indicative price',
    'Our credentials',
    'Case studies',
    'Your consultant',
    'Download a sample report',
  ];
  await open(page, '/application-security');
  for (const words of HEADINGS) await expect(page.getByRole('main')).not.toContainText(words);

  const send = async (path, name, content) => {
    const form = new FormData();
    form.set('file', new Blob([content]), name);
    return site.api(path, form);
  };
  const sampleReport = await send('/api/media/files', 'report.pdf', '%PDF-1.4\n%%EOF\n');
  const { picture: photo } = await send(
    '/api/media',
    'asha.webp',
    await readFile(join(ROOT, 'docs/pictures/home.webp')),
  );
  const data = {
    price: 'From ₹40,000',
    credentials: ['Empanelled by CERT-In'],
    caseStudies: [{ client: 'A lender', title: 'Eleven flaws', text: 'All were mended.' }],
    consultant: { name: 'Asha', role: 'Lead tester', bio: 'Tests applications.', photo },
    sharePicture: photo,
    sampleReport,
  };
  await change(site, 'service.application-security', { data });
  await open(page, '/application-security');
  for (const words of [...HEADINGS, 'From ₹40,000', 'Eleven flaws', 'Asha'])
    await expect(page.getByRole('main')).toContainText(words);
  await expect(page.locator('meta[property="og:image"]')).toHaveAttribute(
    'content',
    /\/files\/\w+\/share\.jpg$/,
  );
  for (const band of (await page.locator('main > section').all()).slice(0, -1)) {
    await band.scrollIntoViewIfNeeded();
    await expect(page.getByRole('link', { name: 'Enquire now' })).toBeInViewport();
  }
});
