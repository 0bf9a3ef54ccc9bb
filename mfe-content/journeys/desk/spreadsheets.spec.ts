import { readFile } from 'node:fs/promises';
import { readSheet } from 'read-excel-file/node';
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  logIn,
  open,
  PHONE,
  test,
} from '../../../tests/support/test';

test.use({ viewport: PHONE, settings: { SUITE: 'spreadsheets' } });

const WALK_INS = [
  'Walk-ins',
  'Student Name;Ring on;Date;Status',
  'आशा मीणा;9876543210;04/03/2025;Fees paid',
  'Ruined;9.19877E+11;;',
  'Ravi Rao;09000000002;;',
].join('\r\n');

test('a list is explained, previewed, imported, and undone', async ({ page, site }) => {
  await logIn(page, site);
  await open(page, '/admin?view=all');
  await page.getByRole('button', { name: 'More actions' }).click();
  await page.getByRole('button', { name: 'Import' }).click();
  const dialog = page.getByRole('dialog');
  const choose = () =>
    dialog
      .getByLabel('A CSV or XLSX file')
      .setInputFiles({ name: 'walk-ins.csv', mimeType: 'text/csv', buffer: Buffer.from(WALK_INS) });
  await choose();
  await expect(dialog.getByRole('alert')).toContainText('Say below which column');
  await dialog.getByLabel('Ring on').selectOption('Phone');
  await expect(dialog.getByRole('alert')).toContainText('"04/03/2025" in row 3 can be read in two ways');
  await dialog.getByLabel('Dates are written').selectOption('day-first');
  await dialog.getByLabel('fees paid').selectOption('Won');
  await dialog.getByText('For the whole file').click();
  await dialog.getByRole('textbox', { name: 'Source' }).fill('Book fair');

  await expect(dialog.getByRole('table')).toContainText('4 March 2025');
  await expect(dialog).toContainText('Row 4: A spreadsheet has shortened the phone');
  expect(await site.enquiries('Ravi Rao')).toEqual([]);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  await dialog.getByRole('button', { name: 'Import 2 rows' }).click();
  await expect(dialog).toContainText('Imported 2 rows.');
  await expectAccessible(page);
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    dialog.getByRole('button', { name: 'Download rejected rows' }).click(),
  ]);
  expect((await readSheet(await file.path()))[1].slice(1, 3)).toEqual(['Ruined', '9.19877E+11']);
  await page.keyboard.press('Escape');
  const asha = page.getByRole('row').filter({ hasText: 'आशा मीणा' });
  await expect(asha).toContainText('Won');
  expect(await site.enquiries('Ravi Rao')).toMatchObject([{ source: 'book fair' }]);

  await page.getByRole('button', { name: 'More actions' }).click();
  await page.getByRole('button', { name: 'Import' }).click();
  await choose();
  await expect(dialog).toContainText('What you chose last time');
  await expect(dialog.getByRole('textbox', { name: 'Source' })).toHaveValue('Book fair');
  await dialog.getByRole('button', { name: 'Cancel' }).click();
  await dialog.getByRole('button', { name: 'Undo...' }).click();
  await dialog.getByRole('button', { name: 'Undo the import' }).click();
  await expect(dialog).toContainText('Undone: 2 enquiries removed.');
  await page.keyboard.press('Escape');
  await expect(asha).toBeHidden();
});

test('an import that a crash cuts short is completed at the next start, with no row twice', async ({
  site,
}) => {
  const rows = Array.from({ length: 4000 }, (_, at) => `Crash ${at},${9100000000 + at}`);
  const form = new FormData();
  form.set('file', new Blob([['Name,Phone', ...rows].join('\n')]), 'long.csv');
  await site.api('/api/imports', form);
  const progress = async () => (await site.api('/api/imports')).items[0];
  let seen = await progress();
  while (seen.rowsDone === 0) seen = await progress();
  await site.restart('SIGKILL');

  expect(seen.state).toBe('running');
  await expect
    .poll(progress, { timeout: 30_000 })
    .toMatchObject({ state: 'done', added: 4000, merged: 0, skipped: 0 });
  expect((await site.api('/api/enquiries?q=crash')).total).toBe(4000);
});

test('the current search is exported in either format', async ({ page, site }) => {
  await site.api('/api/enquiries', { name: 'Kiran Jain', phone: '9000000003', message: '=1+1' });
  await site.api('/api/enquiries', { name: 'Someone Else', phone: '9000000004' });
  await logIn(page, site);
  await open(page, '/admin?view=all&q=kiran');

  async function save(format) {
    await page.getByRole('button', { name: 'More actions' }).click();
    await page.getByRole('button', { name: 'Export' }).click();
    await expectAccessible(page);
    const [file] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('button', { name: format }).click(),
    ]);
    expect(file.suggestedFilename()).toMatch(new RegExp(`^leads-[\\d-]{10}\\.${format}$`, 'i'));
    return readFile(await file.path());
  }
  const [, ...rows] = await readSheet(await save('XLSX'));
  expect(rows.map((cells) => cells.slice(0, 5))).toEqual([
    ['Kiran Jain', '+919000000003', null, null, '=1+1'],
  ]);
  expect(String(await save('CSV'))).toContain("\r\nKiran Jain,'+919000000003,,,'=1+1,");
});
