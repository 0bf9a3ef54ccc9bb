import { newPerson, sendForm } from '../../tests/support/forms';
import { expect, expectAccessible, open, PHONE, test } from '../../tests/support/test';

test.use({ viewport: PHONE, settings: { SUITE: 'marketing-words' } });

async function edit(site, id, change, rest = {}) {
  const { data, version } = await site.api(`/api/documents/${id}`);
  return site.api(`/api/documents/${id}`, { version, data: change(data), ...rest }, 'PUT');
}

test.afterEach(async ({ site }) => {
  for (const { id, isEdited } of (await site.api('/api/documents')).items) {
    if (isEdited) await site.api(`/api/documents/${id}/reset`, {});
  }
});

test('facts that only the owner knows are absent until they are given', async ({ page, site }) => {
  const main = page.getByRole('main');
  const facts = [
    [
      'company.company',
      /Registered as|Founded in/,
      () => ({ legalName: 'Example LLP', foundingYear: '2019' }),
      /Example LLP.*2019/,
    ],
    [
      'contact.contact',
      /directions/,
      () => ({ directions: { href: 'https://example.com/map', label: 'Get directions' } }),
      /Get directions/,
    ],
    [
      'internship.internship',
      /Stipend/,
      ({ openings }) => ({
        openings: { ...openings, positions: [{ ...openings.positions[0], stipend: '₹5,000' }] },
      }),
      /Stipend: ₹5,000/,
    ],
    [
      'policy.terms',
      /In force|courts|Grievance/,
      () => ({
        effectiveDate: '2027-01-15',
        jurisdiction: 'Ajmer',
        grievanceOfficer: { name: 'A. Officer' },
      }),
      /15 January 2027.*courts of Ajmer.*A\. Officer/,
    ],
  ] as const;
  for (const [id, before, change, after] of facts) {
    const { path } = await site.api(`/api/documents/${id}`);
    await page.goto(path);
    await expect(main).not.toContainText(before);
    await edit(site, id, change);
    await open(page, path);
    await expect(main).toContainText(after);
  }
});

test('an event has a page of its own, which tells search engines of it and takes registrations', async ({
  page,
  site,
}) => {
  const event = {
    title: 'Open day',
    date: '2099-03-01',
    location: 'Ajmer',
    description: 'Meet the trainers.',
  };
  const { id } = await site.api('/api/lists/events', event);
  const html = await (await page.request.get(`/events/${id}`)).text();
  expect(html).toContain('"@type":"Event","name":"Open day"');
  expect(await (await page.request.get('/sitemap.xml')).text()).toContain(`/events/${id}<`);

  await open(page, '/events');
  await page.getByRole('link', { name: 'Open day', exact: true }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Open day');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Register Now' }).click();
  const person = newPerson();
  await sendForm(page.getByRole('dialog'), person);
  await expect(page.getByText('Thanks for registering!')).toBeVisible();
  expect(await site.enquiries(person.name)).toMatchObject([
    {
      topic: 'Open day, 1 March 2099',
      notice: expect.stringContaining('We use these details to answer you'),
    },
  ]);

  await site.api(`/api/lists/events/${id}`, undefined, 'DELETE');
  expect((await page.request.get(`/events/${id}`)).status()).toBe(404);
});

test('the owner chooses what a form requires, its thanks and its notice, and an enquiry keeps the notice it saw', async ({
  page,
  site,
}) => {
  const post = (data) =>
    page.request.post('/api/enquiries', {
      data: { name: 'Asha', form: 'contact', email: 'a@example.com', ...data },
    });
  expect((await post({})).status()).toBe(201);
  await edit(site, 'marketing-form.contact', () => ({
    requires: { email: false, phone: true, message: true },
  }));
  expect((await (await post({})).json()).fields).toEqual({
    phone: 'Phone is required',
    message: 'Message is required',
  });
  expect((await post({ email: '', phone: '9000000001', message: 'Fees?' })).status()).toBe(201);

  const requires = { email: false, phone: false, message: false };
  await edit(site, 'marketing-form.join-us', () => ({ requires, thanks: '{name} will call today.' }));
  await edit(site, 'form-notice.notice', () => ({ notice: 'We call you once.' }));
  await open(page, '/#join-us');
  await edit(site, 'form-notice.notice', () => ({ notice: 'We call you twice.' }));
  const dialog = page.getByRole('dialog');
  const { name, phone } = newPerson();
  await sendForm(dialog, { name });
  await expect(dialog.getByLabel('Phone Number (optional)')).toHaveAccessibleDescription(
    'Enter an email address or a phone number',
  );
  await sendForm(dialog, { phone });
  await expect(page.getByText('Parkota Cyber will call today.')).toBeVisible();
  expect(await site.enquiries(name)).toMatchObject([
    { email: null, notice: expect.stringContaining('We call you once.') },
  ]);
});
