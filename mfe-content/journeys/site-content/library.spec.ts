import { pictureFile } from '../../../tests/support/picture';
import { expect, expectWellMade, logIn, open, PHONE, test } from '../../../tests/support/test';

test.use({ viewport: PHONE, settings: { SUITE: 'library' } });
test.beforeEach(({ page, site }) => logIn(page, site));

const pdfFile = (name, words) => ({
  name,
  mimeType: 'application/pdf',
  buffer: Buffer.from(`%PDF-1.7\n${words}\n%%EOF\n`),
});

test('files are uploaded together, chosen in fields, and replaced everywhere', async ({
  page,
  request,
  site,
  consoleErrors,
}) => {
  consoleErrors.allow(/400/);
  const dialog = page.getByRole('dialog').last();
  async function openFile(name) {
    await open(page, '/admin/library');
    await page.getByRole('searchbox', { name: 'Search the library' }).fill(name);
    await expect(page.getByRole('list', { name: 'Files' }).getByRole('listitem')).toHaveCount(1);
    await page.getByRole('button', { name }).click();
  }
  async function choose(place, name) {
    await page.getByRole('button', { name: 'Choose from the library' }).nth(place).click();
    await dialog.getByRole('searchbox').fill(name);
    await dialog.getByRole('searchbox').press('Enter');
    await dialog.getByRole('button', { name }).click();
    await expect(page.getByText(`Current: ${name}`)).toBeVisible();
  }
  async function replaceWith(file) {
    await dialog.getByRole('button', { name: 'Replace', exact: true }).click();
    await dialog.getByLabel('New file').setInputFiles(file);
    await dialog.getByRole('button', { name: 'Replace everywhere' }).click();
    await expect(page.getByText('Replaced everywhere.')).toBeVisible();
  }

  await test.step('a bad file spoils no other', async () => {
    await open(page, '/admin/library');
    await page
      .getByLabel('Upload files')
      .setInputFiles([
        await pictureFile('classroom.jpg'),
        { name: 'broken.jpg', mimeType: 'image/jpeg', buffer: Buffer.from('Only text') },
        await pictureFile('copy.jpg'),
        pdfFile('fees.pdf', 'Old fees'),
        pdfFile('spare.pdf', 'Spare'),
      ]);
    await expect(page.getByText('3 files added.')).toBeVisible();
    await expect(page.getByRole('alert')).toContainText('broken.jpg: Please select an image file');
    await expect(page.getByText('copy.jpg, as classroom.jpg')).toBeVisible();
    await expectWellMade(page);
  });

  await test.step("a bulletin's fields and a list's offer the library", async () => {
    await open(page, '/bulletin/new');
    for (const label of ['Title', 'Description', 'Author'])
      await page.getByRole('textbox', { name: label }).fill('Fees for March');
    await choose(0, 'classroom.jpg');
    await choose(1, 'fees.pdf');
    await page.getByRole('button', { name: 'Upload Bulletin' }).click();
    await page.waitForURL('/bulletin');

    await open(page, '/admin/content/gallery/new');
    await page.getByLabel('Caption').fill('Our classroom');
    await choose(0, 'classroom.jpg');
    await page.getByRole('button', { name: 'Save' }).click();
    await page.waitForURL('/admin/content/gallery');
  });

  await test.step('a picture shows its uses, and its alt text and its replacement reach the pages', async () => {
    await openFile('classroom.jpg');
    await expect(dialog.getByRole('listitem')).toHaveText([/Fees for March/, /Our classroom/]);
    await expect(dialog.getByRole('button', { name: 'Delete' })).toHaveCount(0);
    await dialog.getByLabel('Alt text').fill('Students at their desks');
    await dialog.getByRole('button', { name: 'Save alt text' }).click();
    await expect(dialog.getByText('Saved.')).toBeVisible();
    await expectWellMade(page);
    await replaceWith(await pictureFile('wider.jpg', 900));
    await open(page, '/bulletin');
    await expect(page.getByAltText('Students at their desks')).toHaveAttribute('width', '900');
  });

  await test.step('someone who has opened a PDF gets its new version, and then nothing', async () => {
    const [{ id, pdfPath }] = await site.api('/api/bulletins');
    const read = () => page.evaluate(async (path) => (await fetch(path)).text(), pdfPath);
    expect(await read()).toContain('Old fees');
    await openFile('fees.pdf');
    await replaceWith(pdfFile('fees.pdf', 'New fees'));
    expect(await read()).toContain('New fees');
    await site.api(`/api/bulletins/${id}`, undefined, 'DELETE');
    expect((await request.get(pdfPath)).status()).toBe(404);
  });

  await test.step('a file that nothing uses is deleted', async () => {
    await openFile('spare.pdf');
    await dialog.getByRole('button', { name: 'Delete' }).click();
    await dialog.getByRole('button', { name: 'Delete for good' }).click();
    await expect(page.getByText('No file has these words')).toBeVisible();
  });
});
