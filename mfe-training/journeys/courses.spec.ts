import { fillForm, newPerson, submitButton } from '../../tests/support/forms';
import { watchScripts } from '../../tests/support/scripts';
import { expect, expectAccessible, open, PHONE, test } from '../../tests/support/test';
import { failOnce, jsonLdOf, REFUSED_ENQUIRY } from './support';

test.use({ viewport: PHONE });

test('the courses page leads to three diplomas, six chats and the other courses', async ({ page }) => {
  const html = await (await open(page, '/courses'))?.text();
  const list = jsonLdOf(html).find((item) => item['@type'] === 'ItemList');
  expect(list.itemListElement).toHaveLength(9);
  expect(list.itemListElement[6]).toMatchObject({
    position: 7,
    url: expect.stringMatching(/^http.*\/courses\/soc-analyst$/),
  });

  const details = page.getByRole('link', { name: 'View Details' });
  expect(await details.evaluateAll((links) => links.map((link) => link.getAttribute('href')))).toEqual([
    '/diploma-course',
    '/diploma-course1',
    '/diploma-course2',
  ]);

  const courses = page.getByRole('listitem').filter({ has: page.getByRole('link', { name: 'Contact Us' }) });
  await expect(courses.getByRole('paragraph')).toHaveText(Array(6).fill(/^.{100}…$/));
  await expect(courses.getByRole('link').first()).toHaveAttribute(
    'href',
    /^https:\/\/wa\.me\/\d+\?text=.*Network%20Security/,
  );

  await page.getByRole('link', { name: 'Explore More Courses' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Explore Cybersecurity Courses');
});

test('no course’s words, and no PDF writer, are in a visitor’s scripts', async ({ page }) => {
  const readScripts = watchScripts(page);
  await open(page, '/courses');
  await page.getByRole('link', { name: 'View Details: Advanced Security' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Advanced Security Diploma');
  const code = await readScripts();
  expect(code).toContain('syllabus-general');
  expect(code).not.toMatch(/Kerberoasting|Who it is for|The capstone audit|Fusion Middleware|BaseFont/);
});

test('the course-interest form asks for details and a course, then stores the courses chosen', async ({
  page,
  site,
  consoleErrors,
}) => {
  consoleErrors.allow(REFUSED_ENQUIRY);
  await open(page, '/explore');
  const form = page.locator('#course-interest');
  await expect(form.getByRole('group', { name: 'Courses' }).getByRole('checkbox')).toHaveCount(11);
  await submitButton(form).click();
  await expect(form.getByRole('alert')).toHaveText('Please fill in all personal details.');
  await expectAccessible(page);

  await fillForm(form, newPerson());
  await form.getByRole('textbox', { name: 'Email' }).fill('explorer@example.com');
  await submitButton(form).click();
  await expect(form.getByText('Please select at least one course.')).toBeVisible();
  await expect(form.getByRole('alert')).toBeHidden();

  await form.getByLabel('SOC Analyst Training').check();
  await form.getByLabel('Incident Response & Breach Handling').check();
  const person = await failOnce(page, form, 'Failed to send. Please try again.');

  const held = page.waitForRequest('**/api/enquiries');
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/api/enquiries', (route) => released.then(() => route.continue()));
  await submitButton(form).click();
  await expect(form.getByRole('button', { name: 'Submitting...' })).toBeDisabled();
  expect((await held).postDataJSON()).toMatchObject({ full_name: person.name });
  release();

  await expect(form.getByRole('status')).toHaveText("Form submitted successfully! We'll contact you soon.");
  expect(await site.enquiries(person.name)).toMatchObject([
    {
      form: 'course-interest',
      topic: 'SOC Analyst Training, Incident Response & Breach Handling',
      interests: ['soc-analyst', 'incident-handling'],
    },
  ]);
});
