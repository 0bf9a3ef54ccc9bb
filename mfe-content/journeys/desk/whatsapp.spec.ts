import { devices } from '@playwright/test';
import sharp from 'sharp';
import { expect, expectWellMade, logIn, open, PHONE } from '../../../tests/support/test';
import { metaOf, test } from '../../../tests/support/with-meta';
import { button } from '../../../tests/support/writing';
import { expectWinCredited, tapChatLink } from '../../../tests/support/whatsapp';

// A headless browser's own name is a robot's.
test.use({
  viewport: PHONE,
  userAgent: devices['Pixel 7'].userAgent,
  permissions: ['clipboard-read', 'clipboard-write'],
});

const thread = (page) => page.getByRole('log', { name: 'Messages' });
const lastOf = (page) => thread(page).getByRole('listitem').last();
const replyBox = (page) => page.getByLabel('Reply on WhatsApp');

async function openLead(page, name) {
  await open(page, '/admin?view=all');
  await page.getByRole('link', { name, exact: true }).click();
}

test('with no number connected, a reply is pasted in two taps, waits, and moves to a brother', async ({
  page,
  site,
}) => {
  const phone = '9829000001';
  const { id } = await site.api('/api/leads', {
    name: 'Asha Soni',
    phone,
    message: 'Do you teach on Sundays?',
  });
  await site.api('/api/leads', { name: 'Kabir Soni', phone, isNewPerson: true });
  await logIn(page, site);
  await open(page, `/admin?view=all&lead=${id}`);
  await page.evaluate(() => navigator.clipboard.writeText('This is her brother. फीस कितनी है?'));
  await button(page, 'Paste a reply').click();
  await expect(page.getByLabel('What they wrote')).toHaveValue(/her brother/);
  await button(page, 'Add to the thread').click();
  await expect(thread(page)).toContainText(/on Sundays.*फीस कितनी है/s);
  await expect(page.getByText(/24.hour|approved template/)).toHaveCount(0);

  await button(page, 'Move to Kabir Soni').click();
  await button(page, 'Move').click();
  await expect(thread(page)).toBeHidden();
  await page.getByRole('link', { name: 'Back to leads' }).click();
  await page.getByRole('link', { name: 'Waiting 1' }).click();
  await expect(page.getByRole('link', { name: 'Asha Soni' })).toBeHidden();
  await expectWellMade(page);
  await page.getByRole('link', { name: 'Kabir Soni' }).click();
  await button(page, 'No answer needed').click();
  await expect(button(page, 'Undo')).toBeVisible();
  expect((await site.api('/api/leads')).counts.waiting).toBe(0);
});

test("the owner connects a number, and a tap on the site's button becomes a chat and a win of its campaign", async ({
  page,
  site,
  graph,
}) => {
  const meta = graph.whatsapp;
  const from = '+919829000002';
  const course = (await site.api('/api/catalogue')).items.find(({ slug }) => slug === 'soc-analyst');
  await open(page, `${course.path}?utm_source=ig&utm_campaign=Teej`);
  const text = await tapChatLink(page.getByRole('link', { name: 'Chat on WhatsApp', exact: true }));

  await logIn(page, site);
  await open(page, '/admin/sources');
  await button(page, 'Add a source').click();
  await page.getByRole('combobox', { name: 'Sender' }).selectOption('WhatsApp');
  await expect(page.getByRole('dialog')).toContainText(/second number, or a Meta partner.*Meta charges/s);
  await page.getByLabel('Name', { exact: true }).fill('Admissions');
  await page.getByLabel('Phone number id').fill(meta.source.phoneNumberId);
  await page.getByLabel('Business account id').fill(meta.source.businessAccountId);
  await page.getByLabel('App secret').fill(meta.source.appSecret);
  await page.getByLabel('Access token').fill('EAA-whatsapp-expired');
  await button(page, 'Add').click();
  await button(page, 'Test the connection').click();
  await expect(page.getByRole('alert')).toContainText('no longer accepts the access token');
  await button(page, 'Change the token or name').click();
  await page.getByLabel('Access token').fill(meta.source.accessToken);
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByRole('alert')).toBeHidden();
  await button(page, 'Test the connection').click();
  await expect(page.getByRole('alert')).toContainText('Give Meta the callback URL');
  const [url, token] = await page.getByRole('code').allInnerTexts();
  await fetch(`${url}?hub.mode=subscribe&hub.challenge=1&hub.verify_token=${token}`);
  await button(page, 'Test the connection').click();
  await expect(page.getByText('+91 141 400 0000 is connected')).toBeVisible();

  const call = await metaOf(site, graph);
  await open(page, '/admin?view=waiting');
  await call(meta.says({ from, name: 'Ravi Jain', text }));
  await page.getByRole('link', { name: 'Ravi Jain' }).click();
  await expect(page.getByText(/h \d+ min left/)).toBeVisible();
  await button(page, 'WhatsApp').click();
  await expect(replyBox(page)).toBeFocused();
  await replyBox(page).fill('Here is what we teach.');
  await button(page, 'File').click();
  await page.getByRole('button', { name: 'syllabus.pdf' }).click();
  await button(page, 'Send').click();
  await expect(lastOf(page)).toContainText(/syllabus.pdf.*what we teach.*Sent/s);
  await expect(replyBox(page)).toHaveValue('');
  await call(meta.reports(meta.sent.at(-1), 'read'));
  await expect(lastOf(page)).toContainText('Read');

  const picture = sharp({ create: { width: 300, height: 400, channels: 3, background: 'teal' } });
  const content = await picture.png().toBuffer();
  await call(meta.says({ from, file: { type: 'image', content, mime_type: 'image/png', caption: 'Paid' } }));
  await expect(thread(page).getByRole('img', { name: 'Picture.png' })).toHaveJSProperty('naturalWidth', 300);
  await expectWellMade(page);

  await expectWinCredited(page, course.name, 'teej');
});

test('a draft to someone with no phone outlives its tab and a lost answer, and goes once', async ({
  page,
  context,
  site,
  graph,
  consoleErrors,
}) => {
  consoleErrors.allow(/ERR_FAILED/);
  const meta = graph.whatsapp;
  const call = await metaOf(site, graph);
  const person = { userId: 'IN.77', name: 'Seema' };
  const wave = Buffer.from('UklGRigAAABXQVZFZm10IBAAAAABAAEAQB8AAEAfAAABAAgAZGF0YQQAAACAgICA', 'base64');
  await call(
    meta.says({
      ...person,
      file: { type: 'document', content: Buffer.from('%PDF-1.4\n'), filename: 'CV.pdf' },
    }),
  );
  await call(meta.says({ ...person, file: { type: 'audio', content: wave, mime_type: 'audio/wav' } }));
  await logIn(page, site);
  await openLead(page, 'Seema');
  const [saved] = await Promise.all([page.waitForEvent('download'), button(page, 'CV.pdf').click()]);
  expect(saved.suggestedFilename()).toBe('CV.pdf');
  await button(page, 'Play the voice note').click();
  await expect(thread(page).getByLabel('Voice note.wav')).toHaveJSProperty('readyState', 4);
  await replyBox(page).fill('We begin on Monday.');

  // The reply is stored, and then the connection is down.
  await page.route(/\/api\/leads\/\d+\/messages/, async (route) => {
    if (route.request().method() === 'POST') await route.fetch();
    await route.abort();
  });
  await button(page, 'Send').click();
  await expect(page.getByText('it will not go twice')).toBeVisible();
  await button(page, 'Send').click();
  await replyBox(page).fill('We begin on Monday. Do come.');
  const address = page.url();
  await page.close();

  const again = await context.newPage();
  await open(again, address);
  await expect(replyBox(again)).toHaveValue('Do come.');
  await expect(lastOf(again)).toContainText(/on Monday.*Sent/s);
  expect(meta.sent.filter(({ recipient }) => recipient === person.userId)).toHaveLength(1);
  await call(meta.reports(meta.sent.at(-1), 'failed', 131_026));
  await expect(lastOf(again)).toContainText('Failed');
  await button(again, 'Write it again').click();
  await expect(replyBox(again)).toHaveValue('Do come.\n\nWe begin on Monday.');
  meta.failNext('lose-answer');
  await button(again, 'Send').click();
  // Meta takes a message to one person every six seconds.
  await expect(lastOf(again)).toContainText('Not known if it went', { timeout: 15_000 });
});

test('outside the window a template goes, to one and to many, with the count first', async ({
  page,
  site,
  graph,
}) => {
  const meta = graph.whatsapp;
  const call = await metaOf(site, graph);
  await call(meta.says({ from: '+919829000003', name: 'Mohan Vyas', at: Date.now() - 25 * 3600_000 }));
  for (const [place, name] of ['Gita Vyas', 'Hari Vyas', 'Uma Vyas'].entries())
    await site.api('/api/leads', {
      name,
      phone: `982900001${place}`,
      interests: ['soc-analyst'],
      offers: place < 2,
    });
  const dialog = page.getByRole('dialog');
  await logIn(page, site);
  await openLead(page, 'Mohan Vyas');
  await button(page, 'Choose a template').click();
  await dialog.getByLabel('In place of {{2}}').fill('we are open today');
  await button(page, 'Preview').click();
  await expect(dialog).toContainText('Dear Mohan, about your enquiry: we are open today.');
  await button(page, 'Send the message').click();
  await button(page, 'Done').click();
  await expect(lastOf(page)).toContainText(/Dear Mohan.*Sent/s);

  await open(page, '/admin?view=all&q=Vyas');
  await page.getByLabel('Select Gita Vyas').check();
  await button(page, 'Select all').click();
  await expect(page.getByText('4 selected')).toBeVisible();
  await button(page, 'Write').click();
  // Mail is not set up here.
  await expect(dialog.getByLabel('Send by').locator(':checked')).toHaveText('WhatsApp');
  await dialog.getByLabel('Approved template').selectOption('Batch news (en)');
  await expect(dialog).toContainText('2 leads are left out');
  await expectWellMade(page);
  await button(page, 'Send 2 messages').click();
  await expect(dialog).toContainText('2 messages are on their way');
  await expect.poll(() => meta.sent.filter(({ template }) => template?.name === 'batch_news').length).toBe(2);
});
