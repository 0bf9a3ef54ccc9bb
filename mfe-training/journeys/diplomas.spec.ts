import { readFile } from 'node:fs/promises';
import { submitButton } from '../../tests/support/forms';
import { expect, expectAccessible, open, PHONE, test } from '../../tests/support/test';
import { failOnce, jsonLdOf, REFUSED_ENQUIRY } from './support';

test.use({ viewport: PHONE });

const DIPLOMAS = [
  {
    path: '/diploma-course',
    slug: 'ethical-hacking',
    batch: 'Ethical Hacking',
    months: 3,
    failure: 'Failed to send the message. Please try again.',
    syllabi: [
      [
        '3-Month Course Syllabus',
        '3-Month Ethical Hacking Course',
        'Message sent and syllabus downloading!',
        '',
      ],
      [
        'Threat Expert Syllabus',
        '3-Month Threat Expert Course',
        'Message sent and ThreatExpert syllabus downloading!',
        '-threat-expert',
      ],
    ],
  },
  {
    path: '/diploma-course1',
    slug: 'advanced-security',
    batch: 'Advanced Security',
    months: 6,
    failure: 'Failed to send your request. Please try again.',
    syllabi: [
      [
        'Advanced Security Syllabus',
        '6-Month Advanced Security Course',
        'Thank you! Your syllabus is now downloading.',
        '',
      ],
      [
        'Threat Expert Syllabus',
        'Threat Expert Course',
        'Thank you! The Threat Expert syllabus is now downloading.',
        '-threat-expert',
      ],
    ],
  },
  {
    path: '/diploma-course2',
    slug: 'cybersecurity-expert',
    batch: 'Cybersecurity Expert',
    months: 12,
    failure: 'Failed to send the form. Please try again.',
    syllabi: [
      [
        '12-Month Expert Syllabus',
        '12-Month Expert Cybersecurity Training',
        'Thank you! The syllabus is downloading.',
        '',
      ],
      [
        'Threat Expert Syllabus',
        'ThreatExpert Program',
        'Thanks! ThreatExpert syllabus is downloading.',
        '-threat-expert',
      ],
    ],
  },
];

for (const { path, slug, batch, months, failure, syllabi } of DIPLOMAS) {
  test(`${path} gives each syllabus only once the enquiry is stored, and keeps a link to it`, async ({
    page,
    site,
    consoleErrors,
  }) => {
    consoleErrors.allow(REFUSED_ENQUIRY);
    const downloads = [];
    page.on('download', (download) => downloads.push(download));
    await open(page, path);

    for (const [index, [name, topic, success, suffix]] of syllabi.entries()) {
      await page.getByRole('link', { name, exact: true }).click();
      const dialog = page.getByRole('dialog', { name });
      expect(
        await dialog
          .locator('input[name=course]')
          .evaluateAll((all) => all.map((input) => input.getAttribute('value'))),
      ).toEqual(months > 3 ? [topic] : []);
      const person = await failOnce(page, dialog, failure);
      expect(downloads).toHaveLength(index);

      await dialog.getByLabel('Message').clear();
      const [download] = await Promise.all([page.waitForEvent('download'), submitButton(dialog).click()]);
      await expect(dialog).toBeHidden();
      await expect(page.getByRole('alert')).toContainText(success);
      expect(await site.enquiries(person.name)).toMatchObject([
        { form: 'syllabus', topic, interests: [slug], page: path, message: null },
      ]);

      expect(download.suggestedFilename()).toBe(`${slug}${suffix}-syllabus.pdf`);
      const pdf = await readFile(await download.path(), 'latin1');
      expect(pdf).toMatch(/^%PDF-/);
      expect(pdf).toContain(name);
      expect(pdf.match(/\/Type \/Page\b/g)?.length).toBeGreaterThanOrEqual(4);

      await page.getByRole('button', { name: 'Dismiss' }).click();
      await expect(page.getByRole('link', { name: 'Save your PDF again' }).nth(index)).toHaveAttribute(
        'href',
        `/syllabus/${slug}${suffix}.pdf`,
      );
    }
  });

  test(`${path} shows its ${months} months and its own batches, and tells search engines of no sample`, async ({
    page,
  }) => {
    const html = await (await open(page, path))?.text();
    const arches = page.getByRole('list', { name: 'The months at a glance' }).getByRole('link');
    await expect(arches).toHaveCount(months);
    await arches.last().click();
    await expect(page.getByText(`Month ${months}`, { exact: true })).toBeInViewport();
    await expect(page.getByRole('link', { name: /^Book Now/ })).toHaveAccessibleName(new RegExp(batch));

    const course = jsonLdOf(html).find((item) => item['@type'] === 'Course');
    expect(course).toMatchObject({ name: `${batch} Diploma`, timeRequired: `P${months}M` });
    expect(course).not.toHaveProperty('hasCourseInstance');
  });
}

test('a syllabus dialog takes the focus, names what is missing, and gives the focus back', async ({
  page,
}) => {
  await open(page, '/diploma-course');
  const opener = page.getByRole('link', { name: 'Threat Expert Syllabus' });
  await opener.press('Enter');
  const dialog = page.getByRole('dialog');
  await expect(dialog.locator(':focus')).toHaveCount(1);
  await submitButton(dialog).click();
  await expect(dialog.locator('[aria-invalid]')).toHaveCount(3);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(dialog).toBeHidden();
  await expect(opener).toBeFocused();
});
