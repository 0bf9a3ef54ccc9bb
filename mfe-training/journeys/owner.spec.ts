import { change, longWords, reword, visit } from '../../tests/support/documents';
import { newPerson, sendForm } from '../../tests/support/forms';
import { jsonLdOf } from './support';
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  logIn,
  open,
  test,
} from '../../tests/support/test';

test.use({ viewport: { width: 360, height: 640 }, settings: { SUITE: 'training-owner' } });

async function add(site, origin, data = {}) {
  const { id } = await site.api('/api/documents', origin);
  return change(site, id, {
    status: 'published',
    data: { ...(!origin.copyOf && { description: 'New.' }), ...data },
  });
}

const pdfAt = async (site, path) =>
  Buffer.from(await (await fetch(site.url + path)).arrayBuffer()).toString('latin1');

test('a course shows what the owner fills in and nothing else, with its key facts on the first screen', async ({
  page,
  site,
}) => {
  expect((await visit(site, '/diploma-course')).main).not.toMatch(
    /Fee<|Instalments|Awarded by|Your trainer|Where it leads/,
  );
  expect(await pdfAt(site, '/syllabus/ethical-hacking.pdf')).not.toContain('Where it leads');
  const facts = { fee: '₹45,000 with GST', instalments: 'Three of ₹15,000', awardedBy: 'The Fort Institute' };
  await change(site, 'course.ethical-hacking', {
    data: { ...facts, jobs: ['Junior tester'], exams: ['eJPT'], trainer: { name: 'A. Trainer' } },
  });

  await open(page, '/diploma-course');
  const main = page.getByRole('main');
  for (const words of [...Object.values(facts), 'Junior tester', 'eJPT', 'A. Trainer'])
    await expect(main).toContainText(words);
  const enquire = page.getByRole('link', { name: 'Enquire now' });
  for (const part of [main.locator('dl').first(), enquire]) await expect(part).toBeInViewport({ ratio: 1 });
  await expect(main.locator('dl').first()).toHaveText(
    /Duration Sample3 months.*Next batch Sample.*Fee ₹45,000/,
  );
  await enquire.click();
  const person = newPerson();
  await sendForm(page.getByRole('dialog'), person);
  await expect(page.getByRole('alert')).toContainText('Thank you!');
  expect(await site.enquiries(person.name)).toMatchObject([
    { form: 'course', interests: ['ethical-hacking'] },
  ]);
  expect((await visit(site, '/courses')).main).toContain('<td>₹45,000 with GST</td>');
  expect(await pdfAt(site, '/syllabus/ethical-hacking.pdf')).toContain('Where it leads');
});

test('a price replaces the fee in words, and is the one figure on the page, its batches, the comparison and the markup', async ({
  page,
  site,
  consoleErrors,
}) => {
  consoleErrors.allow(/status of 400/);
  const [id, interest] = ['course.advanced-security', 'advanced-security'];
  await change(site, id, { data: { fee: 'About ₹60,000', instalments: 'Two of ₹30,000' } });
  const batch = { course: 'Advanced', interest, seats: 'Open', fee: '₹55,000 early bird' };
  await site.api('/api/lists/batches', { ...batch, date: '2040-01-10' });
  const own = await site.api('/api/lists/batches', {
    ...batch,
    date: '2040-02-10',
    price: { amount: 64_900 },
  });
  expect((await visit(site, '/diploma-course1')).main).toMatch(/About ₹60,000.*early bird.*₹64,900.*Two of/);

  await logIn(page, site);
  await open(page, `/admin/pages/${id}`);
  await page.getByRole('textbox', { name: 'Price', exact: true }).fill('Rs. 70,800/-');
  await page.getByRole('button', { name: 'Allow instalments' }).click();
  const amountOf = (at) => page.getByRole('group', { name: `Instalment ${at}` }).getByLabel('Amount');
  await amountOf(1).fill('30000');
  await page.getByRole('button', { name: 'Publish', exact: true }).click();
  await expect(
    page.getByText('Price is ₹70,800, but its instalments add up to ₹65,400').first(),
  ).toBeVisible();
  await expectNoSidewaysScroll(page);
  await amountOf(2).fill('40,800');
  await page.getByRole('button', { name: 'Publish', exact: true }).click();
  await expect(page.getByText('Published. Visitors see this.')).toBeVisible();

  const { main, html } = await visit(site, '/diploma-course1');
  expect(main).toContain('₹30,000 on joining · ₹40,800 after 30 days');
  expect(main).not.toMatch(/₹60,000|early bird|Two of/);
  expect((await visit(site, '/courses')).main).toContain('<td>₹70,800</td>');
  expect(jsonLdOf(html).find((one) => one['@type'] === 'Course')).toMatchObject({
    offers: { price: 70_800, priceCurrency: 'INR' },
    hasCourseInstance: [{ offers: { price: 70_800 } }, { offers: { price: 64_900 } }],
  });
  expect((await site.api('/api/prices')).items).toMatchObject([
    { interest, batchId: null, amount: 70_800, instalments: [{ amount: 30_000 }, { afterDays: 30 }] },
    { interest, batchId: own.id, amount: 64_900, instalments: [] },
  ]);
  const lead = await site.api('/api/leads', {
    name: 'Asha Meena',
    phone: '9829011223',
    interests: [interest],
  });
  const words = {
    channel: 'whatsapp',
    ids: [lead.id],
    isOffer: false,
    subject: '',
    text: 'The fee is {fee}.',
  };
  expect(JSON.stringify(await site.api('/api/leads/messages/preview', words))).toContain(
    'The fee is ₹70,800.',
  );
});

test('the owner’s own syllabus takes the place of the made one, at its address too', async ({ site }) => {
  const own = '%PDF-1.4\n% Our own syllabus\n%%EOF\n';
  const form = new FormData();
  form.set('file', new Blob([own]), 'ours.pdf');
  const file = await site.api('/api/media/files', form);
  await change(site, 'course.malware-analysis', { data: { syllabus: { file } } });
  expect((await visit(site, '/courses/malware-analysis')).main).toContain('Download the syllabus');
  expect(await pdfAt(site, '/syllabus/malware-analysis.pdf')).toBe(own);
  for (const missing of ['threat-intelligence.pdf', 'red-teaming-threat-expert.pdf', 'red-teaming'])
    expect((await visit(site, `/syllabus/${missing}`)).status).toBe(404);
});

test('a syllabus has the owner’s logo on its cover', async ({ site }) => {
  expect(await pdfAt(site, '/syllabus/soc-analyst.pdf')).not.toContain('/Subtype /Image');
  const form = new FormData();
  form.set(
    'file',
    new Blob(['<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 10"><circle r="9"/></svg>']),
    'logo.svg',
  );
  await site.api('/api/settings', { logo: (await site.api('/api/media', form)).picture }, 'PATCH');
  expect(await pdfAt(site, '/syllabus/soc-analyst.pdf')).toContain('/Subtype /Image');
});

test('hubs, choices, links and PDFs follow what is added, moved, reordered and hidden', async ({ site }) => {
  await add(site, { copyOf: 'course.advanced-security', path: '/weekend', title: 'Weekend Diploma' });
  await add(site, { kind: 'course', path: '/osint', title: 'Open Sources' });
  const category = await add(site, { kind: 'category', path: '/sap', title: 'SAP' });
  const { items } = await site.api('/api/documents?kind=category');
  await site.api(
    '/api/documents/order',
    { ids: [...new Set([category.id, ...items.map(({ id }) => id)])] },
    'PUT',
  );
  expect((await visit(site, '/courses')).main).toMatch(
    /href="\/weekend".*<small>Weekend Diploma.*href="\/osint"/s,
  );
  expect((await visit(site, '/explore')).main).toContain('value="Open Sources"');
  expect((await visit(site, '/cotraining')).main).toMatch(
    /href="\/sap".*href="\/oracle-trainings".*<option value="SAP">SAP/s,
  );
  expect(await pdfAt(site, '/syllabus/weekend-threat-expert.pdf')).toContain('Weekend Diploma');

  await change(site, 'category.linux', { path: '/linux-for-teams' });
  expect((await visit(site, '/operating-systems')).main).toContain('href="/linux-for-teams"');
  const hidden = [
    'category.ibm-training',
    'course.advanced-security',
    'course.red-teaming',
    'explore.explore',
    'quiz.quiz',
  ];
  for (const id of hidden) await change(site, id, { status: 'hidden' });
  for (const path of [
    '/courses',
    '/cotraining',
    '/oracle-trainings',
    '/Security',
    '/cybersecurity-awareness',
    '/sitemap.xml',
  ])
    expect((await visit(site, path)).html).not.toMatch(
      /(href="|<loc>[^<]*)\/(ibm-training|diploma-course1|courses\/red-teaming|explore|cybersecurity-quiz)["<]/,
    );
  expect((await visit(site, '/syllabus/advanced-security.pdf')).status).toBe(404);
  for (const id of hidden) await change(site, id, { status: 'published' });
});

test('a perk goes with its product, and a figure is a sample until it is confirmed', async ({ site }) => {
  expect((await visit(site, '/diploma-course')).main).toContain('The tools playground');
  await site.api('/api/settings', { products: [] }, 'PATCH');
  expect((await visit(site, '/diploma-course')).main).not.toMatch(/playground|social feed/);

  const tagged = /back at work(<!-- -->| )*<span[^>]*>Sample/;
  expect((await visit(site, '/cotraining')).main).toMatch(tagged);
  await site.api('/api/documents/confirm', { ids: ['corporate.corporate'] });
  expect((await visit(site, '/cotraining')).main).not.toMatch(tagged);
});

test('a syllabus takes any words, and a course or a category that is added empty is whole', async ({
  page,
  site,
}) => {
  await reword(site, 'course.cybersecurity-expert', longWords);
  expect(await pdfAt(site, '/syllabus/cybersecurity-expert-threat-expert.pdf')).toMatch(/^%PDF-/);

  for (const kind of ['course', 'category']) {
    await open(page, (await add(site, { kind, path: `/empty-${kind}`, title: 'Empty' })).path);
    await expect(page.getByRole('main').locator('> section')).toHaveCount(2);
    await expectAccessible(page);
  }
});
