import { change, visit } from '../support/documents';
import { newPerson, submitButton } from '../support/forms';
import { expect, expectNoSidewaysScroll, open, test } from '../support/test';

test.use({
  viewport: { width: 360, height: 740 },
  settings: { SUITE: 'hindi-enquiry' },
  actionTimeout: 5000,
});
test.describe.configure({ mode: 'serial' });

const inDevanagari = (digits: string) => digits.replace(/\d/g, (digit) => '०१२३४५६७८९'[digit]);
const englishIn = async (part) => (await part.innerText()).replace(/Google|Meta/g, '').match(/[a-z]+/gi);
const hidden = (html: string, name: string) => new RegExp(`name="${name}" value="([^"]*)"`).exec(html)?.[1];

async function fillContactForm(page, { phone, email }, subject = 'फ़ीस') {
  const form = page.locator('form#message');
  const typed = { 'पूरा नाम': 'सीमा', 'ईमेल पता': email, 'फ़ोन नंबर': phone, विषय: subject, संदेश: 'कितनी है?' };
  for (const [name, value] of Object.entries(typed)) await form.getByRole('textbox', { name }).fill(value);
  return form;
}

test('a form whose own Hindi is not published is Hindi on a Hindi page all the same', async ({
  page,
  site,
}) => {
  await change(site, 'contact.contact?language=hi', { status: 'published' });
  await open(page, '/hi/contact');
  const form = await fillContactForm(page, newPerson());
  await submitButton(form).click();
  await expect(form).toContainText('धन्यवाद!');
  expect(await englishIn(form)).toBeNull();
});

test('in Hindi alone, a parent goes from the home page to a fee and an enquiry', async ({ page, site }) => {
  const { data } = await site.api('/api/documents/course.ethical-hacking');
  const price = { amount: 45_000, instalments: [] };
  await change(site, 'course.ethical-hacking', { data: { ...data, price }, status: 'published' });
  expect((await site.api('/api/languages/hi/publish', {})).skipped).toEqual([]);

  await open(page, '/');
  await page.getByRole('link', { name: 'हिंदी' }).first().click();
  await expect(page.locator('html')).toHaveAttribute('lang', 'hi');
  await page
    .getByRole('main')
    .getByRole('link', { name: /^एथिकल हैकिंग डिप्लोमा/ })
    .first()
    .click();
  await expect(page).toHaveURL(/\/hi\/diploma-course$/);
  await expect(page.locator('dl').first()).toContainText(/फ़ीस\s*₹45,000/);
  await expectNoSidewaysScroll(page);

  await page.locator('a[href="#enquire"]').first().click();
  const form = page.locator('dialog:modal form');
  await submitButton(form).click();
  await expect(form.getByLabel('पूरा नाम')).toHaveAccessibleDescription('पूरा नाम भरना ज़रूरी है');
  expect(await englishIn(form)).toBeNull();
  const { phone } = newPerson();
  await form.getByLabel('पूरा नाम').fill('सीमा शर्मा');
  await form.getByLabel('फ़ोन नंबर').fill(inDevanagari(phone));
  await form.getByRole('button', { name: 'मुझे फ़ोन करें' }).click();
  const thanks = page.getByRole('alert').filter({ hasText: 'इस कोर्स के बारे में हम आपको फ़ोन करेंगे' });
  await expect(thanks).toBeVisible();
  await page.evaluate(() => scrollTo(0, 0));
  const header = await page.getByRole('banner').boundingBox();
  expect((await thanks.boundingBox()).y).toBeGreaterThan(header.y + header.height);

  const [enquiry] = await site.enquiries(phone);
  expect(enquiry).toMatchObject({
    phone: `+91${phone}`,
    page: '/hi/diploma-course',
    topic: 'Ethical Hacking Diploma',
    interests: ['ethical-hacking'],
    extra: {},
    noticeVersion: '2026-12-hi-ads',
  });
  expect((await site.api(`/api/leads/${enquiry.leadId}`)).language).toBe('hi');
});

test('every refusal and outage is told in Hindi, and what was typed stays', async ({
  page,
  consoleErrors,
}) => {
  consoleErrors.allow(/400|413|429|503|ERR_FAILED/);
  await open(page, '/hi/contact');
  const form = await fillContactForm(page, newPerson(), 'क'.repeat(501));
  await submitButton(form).click();
  await expect(form.getByLabel('विषय')).toHaveAccessibleDescription(/ज़्यादा से ज़्यादा 500 अक्षर/);
  const told = { 429: 'दस मिनट बाद', 413: 'बहुत लंबा', 503: 'थोड़ी देर में', 0: 'इंटरनेट जाँचें' };
  for (const status of [429, 413, 503, 0]) {
    await page.route('**/backend', (route) =>
      status ? route.fulfill({ status, json: { message: 'In English.' } }) : route.abort(),
    );
    await submitButton(form).click();
    await expect(form.locator('[data-tone]')).toContainText(told[status]);
    expect(await englishIn(form)).toBeNull();
  }
  await expect(form.getByLabel('पूरा नाम')).toHaveValue('सीमा');
});

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  test('a mistake and the thanks are Hindi, and each enquiry keeps the notice that it showed', async ({
    page,
    site,
    consoleErrors,
  }) => {
    consoleErrors.allow(/400/);
    const [before, after] = [newPerson(), newPerson()];
    await page.goto('/hi/contact');
    const form = await fillContactForm(page, { ...before, phone: '12' });
    await submitButton(form).click();
    await expect(form).toContainText('10 अंकों का सही फ़ोन नंबर लिखें');
    await form.getByLabel('फ़ोन नंबर').fill(inDevanagari(before.phone));

    const notice = 'हम सिर्फ़ आपको फ़ोन करेंगे।';
    await change(site, 'form-notice.notice?language=hi', { data: { notice } });
    await submitButton(form).click();
    await expect(form).toContainText('आपका संदेश हमें मिल गया है');
    expect(await englishIn(form)).toBeNull();
    await expect(form).toContainText(notice);
    await submitButton(await fillContactForm(page, after)).click();
    await expect
      .poll(() => site.enquiries(after.phone))
      .toMatchObject([
        {
          language: 'hi',
          notice: expect.stringContaining(notice),
          noticeVersion: expect.stringMatching(/^owner-.*-hi-ads$/),
        },
      ]);
    expect(await site.enquiries(before.phone)).toMatchObject([
      { notice: expect.stringContaining('आप हमसे इसे मिटाने को कह सकते हैं'), noticeVersion: '2026-12-hi-ads' },
    ]);
  });
});

test('without the sentence on advertisers in English, the Hindi notice is no consent to tell them', async ({
  site,
}) => {
  const { data } = await site.api('/api/documents/form-notice.notice');
  await change(site, 'form-notice.notice', { data: { ...data, advertisers: '' } });
  const { main } = await visit(site, '/hi/contact');
  expect(hidden(main, 'noticeVersion')).toMatch(/-hi$/);
  expect(hidden(main, 'notice')).not.toContain('Google');
});

test('the desk gets the same questions, choices and topics from both languages', async ({ site }) => {
  const { data } = await site.api('/api/documents/page.for-parents');
  const questions = [
    { type: 'one', words: 'When?', options: ['Morning', 'Evening'] },
    { type: 'yesNo', words: 'Hostel?' },
  ];
  await change(site, 'page.for-parents', {
    status: 'published',
    data: { ...data, lang: 'en', title: 'Parents', form: { ...data.form, questions } },
  });
  const words = { 'When?': 'कब?', Morning: 'सुबह', Parents: 'माता-पिता', 'SOC Intern': 'एसओसी इंटर्न' };
  for (const id of ['page.for-parents', 'internship.internship', 'explore.explore', 'corporate.corporate']) {
    const address = `/api/languages/hi/documents/${id}`;
    const { version, texts } = await site.api(address);
    const known = texts.filter(({ english, key }) => words[english] || key === 'title');
    const given = known.map(({ key, english }) => ({ key, text: words[english] ?? 'शीर्षक' }));
    await site.api(address, { version, texts: given }, 'PUT');
  }
  const sentFrom = async (path) =>
    (await visit(site, path)).main.match(
      /name="(topic|course|courses|interests|interestsByChoice|answer:[^"]*)"[^>]*value="[^"]*"|<option value="[^"]+"/g,
    );
  for (const path of ['/for-parents', '/internship', '/explore', '/cotraining', '/diploma-course']) {
    const english = await sentFrom(path);
    expect(english.length, path).toBeGreaterThan(0);
    expect(await sentFrom(`/hi${path}`), path).toEqual(english);
  }
  expect((await visit(site, '/hi/for-parents')).main).toMatch(
    /कब\?.*value="Morning"[^>]*>सुबह.*value="Yes"[^>]*>हाँ/s,
  );
});
