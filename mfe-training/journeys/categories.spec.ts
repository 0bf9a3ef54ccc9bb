import { newPerson, sendForm, submitButton } from '../../tests/support/forms';
import { expect, open, PHONE, test } from '../../tests/support/test';
import { failOnce, REFUSED_ENQUIRY } from './support';

test.use({ viewport: PHONE, contextOptions: { reducedMotion: 'reduce' } });

/** How many programs each page has. */
const PROGRAMS = {
  '/oracle-trainings': 9,
  '/development-training': 6,
  '/server-system-administration': 3,
  '/microsoft-official-curriculum': 3,
  '/operating-systems': 4,
  '/vmware-training': 4,
  '/Citrix': 4,
  '/Security': 4,
  '/Networking': 4,
  '/Linux': 4,
  '/QualityA': 4,
  '/special-programs': 4,
  '/open-source-scripting': 2,
  '/niche-technologies': 5,
  '/technical-management': 7,
  '/ibm-training': 6,
  '/non-technical-management': 4,
};

const PHONE_OPTIONAL = [
  '/server-system-administration',
  '/vmware-training',
  '/ibm-training',
  '/non-technical-management',
];

for (const [path, programs] of Object.entries(PROGRAMS)) {
  test(`an inquiry from ${path} is stored with its category`, async ({ page, site }) => {
    await open(page, path);
    await expect(page.getByRole('heading', { level: 3 })).toHaveCount(programs);
    await page.getByRole('link', { name: 'Request a Consultation' }).click();
    await expect(page.getByRole('heading', { name: 'Get in Touch' })).toBeInViewport();

    const form = page.locator('#contact');
    const needsPhone = !PHONE_OPTIONAL.includes(path);
    await expect(form.getByLabel('Phone Number')).toHaveJSProperty('required', needsPhone);
    const { phone, ...person } = newPerson();
    await sendForm(form, needsPhone ? { ...person, phone } : person);
    await expect(form.getByRole('status')).toHaveText(
      path === '/development-training'
        ? 'Success! Your message has been sent.'
        : 'Your inquiry has been sent successfully!',
    );
    expect(await site.enquiries(person.name)).toMatchObject([
      {
        ...person,
        form: 'category',
        phone: needsPhone ? `+91${phone}` : null,
        topic: await page.getByRole('heading', { level: 1 }).textContent(),
        interests: [path.slice(1).toLowerCase()],
      },
    ]);
  });
}

test('the Development page has its own words for a gap and a failure, which do not follow to the next page', async ({
  page,
  consoleErrors,
}) => {
  consoleErrors.allow(REFUSED_ENQUIRY);
  await open(page, '/development-training');
  const form = page.locator('#contact');
  await submitButton(form).click();
  await expect(form.getByRole('alert')).toHaveText('Please fill in all fields.');
  await failOnce(page, form, 'Error! There was an issue sending your message.');

  await page.getByRole('link', { name: 'QA and testing' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('QA and Testing Training');
  await expect(form.getByRole('alert')).toBeHidden();
  await failOnce(page, form, 'Something went wrong. Please try again later.');
});

test('no two category or course pages share a paragraph', async ({ request }) => {
  const paragraphs = [];
  const { items } = await (await request.get('/api/catalogue')).json();
  const taught = items.filter(({ group }) => group !== 'Services');
  expect(taught).toHaveLength(17 + 3 + 11);
  for (const { path } of taught) {
    const html = await (await request.get(path)).text();
    const main = html.slice(html.indexOf('<main'), html.indexOf('</main>'));
    paragraphs.push(...[...main.matchAll(/<(?:p|dd)\b[^>]*>([^<]{60,})</g)].map(([, text]) => text));
  }
  expect(paragraphs.length).toBeGreaterThan(150);
  expect(paragraphs.filter((text, index) => paragraphs.indexOf(text) !== index)).toEqual([]);
});
