import { change, visit } from '../support/documents';
import { expect, expectWellMade, logIn, open, PHONE, test } from '../support/test';
import { publishPage, uploadFiles } from './blocks';

test.use({ viewport: PHONE, settings: { SUITE: 'facts' } });

const MENU = 'site-menu.main';
const dataOf = async (site, id) => (await site.api(`/api/documents/${id}`)).data;
const headerOf = async (site) => /<header.*?<\/header>/s.exec((await visit(site, '/terms')).html)?.[0];
const setMenu = (site, links) => change(site, MENU, { data: { menu: [{ label: 'Ours', links }] } });

test("a course's title and duration show wherever it does, and a copy is its own", async ({ site }) => {
  const id = 'course.advanced-security';
  const { pdf } = await uploadFiles(site);
  await setMenu(site, [{ label: 'Advanced Security Diploma', link: '/diploma-course1' }]);
  await change(site, id, { data: { syllabus: { file: pdf } } });
  expect((await visit(site, '/diploma-course1')).main).toContain('value="6-Month Advanced Security Course"');

  const copy = await site.api('/api/documents', { copyOf: id, path: '/weekend', title: 'Weekend Diploma' });
  await change(site, copy.id, { status: 'published' });
  const weekend = await visit(site, '/weekend');
  expect(weekend.main).toContain('value="Weekend Diploma"');
  expect(weekend.html).not.toContain(pdf.src);
  expect((await visit(site, '/syllabus/weekend.pdf')).status).toBe(200);

  await change(site, id, { data: { title: 'Purple Team Diploma', duration: '7 months' } });
  expect((await visit(site, '/')).main).toMatch(/7 months<.{0,200}Purple Team Diploma/s);
  expect((await visit(site, '/')).main).not.toContain('Advanced Security');
  expect(await headerOf(site)).toContain('Purple Team Diploma');
  expect((await visit(site, '/explore')).main).not.toContain('Advanced Security');
  const { main } = await visit(site, '/diploma-course1');
  expect(main).toContain('value="Purple Team Diploma"');
  expect(main).toContain('value="Purple Team Diploma: Threat Expert Syllabus"');

  const fresh = await site.api('/api/documents', { kind: 'course', path: '/fresh', title: 'Fresh' });
  expect(JSON.stringify(fresh.data)).not.toMatch(/kali|threat/i);
});

test('a link stays with its page, and goes when its campaign ends', async ({ site }) => {
  const offer = await publishPage(site, '/offer');
  await setMenu(site, [{ label: 'Offer', link: '/offer' }]);
  const blocks = [
    { type: 'text', text: '[Offer](/offer)' },
    { type: 'action', label: 'See it', href: '/offer' },
  ];
  await publishPage(site, '/about-it', { blocks });
  await change(site, offer, { path: '/winter' });
  await publishPage(site, '/offer');
  await change(site, 'course.ethical-hacking', { path: '/eh' });
  await publishPage(site, '/diploma-course');
  expect(await headerOf(site)).toContain('href="/winter"');
  expect((await visit(site, '/about-it')).main.match(/href="\/(winter|offer)"/g)).toEqual([
    'href="/winter"',
    'href="/winter"',
  ]);
  expect((await visit(site, '/')).main).toContain('href="/eh"');

  await change(site, offer, { data: { endsOn: '2020-01-01', endsAt: '/eh' } });
  await change(site, 'course.ethical-hacking', { path: '/hacking' });
  expect(await headerOf(site)).not.toContain('Offer');
  expect((await visit(site, '/about-it')).main).not.toContain('href=');
  expect((await visit(site, '/winter')).location).toBe('/hacking');
});

test("a hidden course's blocks advertise no other course", async ({ site }) => {
  const course = 'course.soc-analyst';
  const fees = { type: 'fees', title: 'Its fee', items: [{ title: 'Plan', course }] };
  await publishPage(site, '/named', { blocks: [{ type: 'batches', course }, fees] });
  await publishPage(site, '/implied', { blocks: [{ type: 'batches' }], form: { about: course } });
  await publishPage(site, '/all', { blocks: [{ type: 'batches' }] });
  const showing = (paths) =>
    Promise.all(paths.map(async (path) => /Upcoming batches|Its fee/.test((await visit(site, path)).main)));
  expect(await showing(['/named', '/implied', '/all'])).toEqual([true, true, true]);
  await change(site, course, { status: 'hidden' });
  expect(await showing(['/named', '/implied', '/all'])).toEqual([false, false, true]);
});

test("the home page's bands are moved, hidden and added to, and it loads only the blocks that it shows", async ({
  page,
  site,
}) => {
  const scripts = async () =>
    new Set((await visit(site, '/')).html.match(/(?<=(src|href)=")\/assets\/[^"]+\.js/g));
  const atFirst = await scripts();
  const { picture } = await uploadFiles(site);
  const { bands } = await dataOf(site, 'home.home');
  const photos = {
    type: 'photos',
    title: 'Our trainers',
    shape: 'portrait',
    items: [{ picture, title: 'Asha' }],
  };
  const band = (type) => bands.find((one) => one.type === type);
  const hidden = [
    { ...band('products'), isHidden: true },
    { type: 'steps', isHidden: true, items: [{ title: 'Unseen', text: 'Unseen' }] },
  ];
  await change(site, 'home.home', {
    data: { bands: [band('contact'), photos, ...hidden, band('reasons'), band('contact')] },
  });
  const html = await (await open(page, '/')).text();
  await expect(page.getByRole('main').getByRole('heading', { level: 2 })).toHaveText([
    /Get Started/,
    'Contact Us',
    'Our trainers',
    /Security is a craft/,
  ]);
  await expect(page.getByRole('figure', { name: 'Asha' }).locator('img')).toBeVisible();
  await expectWellMade(page);
  expect(html).not.toContain('Unseen');
  const found = async (words) =>
    JSON.stringify(await site.api(`/api/search?q=${words}`)).includes('Services in Jaipur');
  await expect.poll(() => found('Asha')).toBe(true);
  expect(await found('Unseen')).toBe(false);
  expect((await scripts()).size).toBeGreaterThan(atFirst.size);
  await change(site, 'home.home', { data: { bands: [{ ...photos, isHidden: true }] } });
  expect(await scripts()).toEqual(atFirst);
});

test('a mistyped link is caught where it is typed, and an ended campaign is marked in Pages', async ({
  page,
  site,
}) => {
  await publishPage(site, '/last-year', { title: 'Last year', endsOn: '2020-01-01' });
  await logIn(page, site);
  await open(page, `/admin/pages/${MENU}`);
  await page.getByText('Button beside the menu').click();
  const link = page.locator('[name="button.link"]');
  await link.fill('/contcat');
  await link.blur();
  await expect(link).toHaveAccessibleDescription(/No page has the address \/contcat/);
  await link.fill('/last-year');
  await expect(link).toHaveAccessibleDescription(/“Last year” has ended/);
  await open(page, '/blog/new');
  await page.getByLabel('Markdown', { exact: true }).check();
  await page.locator('textarea[name=content]').fill('[Us](/contact) and [fees](/feees)');
  await expect(page.getByText(/No page has the address/)).toHaveText(['No page has the address /feees']);
  await open(page, '/admin/pages?q=last-year');
  await expect(page.getByRole('listitem').filter({ hasText: 'Last year' })).toContainText('Ended');
});
