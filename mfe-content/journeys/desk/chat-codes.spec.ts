import { devices } from '@playwright/test';
import { newPerson } from '../../../tests/support/forms';
import { expect, expectWellMade, logIn, open, PHONE, test } from '../../../tests/support/test';
import { expectWinCredited, tapChatLink } from '../../../tests/support/whatsapp';
import { button, signIn } from '../../../tests/support/writing';

// Nothing is mailed, so the mail server need not exist.
const SETTINGS = { SUITE: 'chat-codes', SMTP_URL: 'smtp://127.0.0.1:9', MAIL_TO: 'desk@example.com' };
// A headless browser's own name is a robot's.
test.use({ viewport: PHONE, settings: SETTINGS, userAgent: devices['Pixel 7'].userAgent });

const dock = (page) => page.getByRole('link', { name: 'Chat on WhatsApp', exact: true });

test('a tap on WhatsApp becomes a lead, and then a win that is credited to its campaign', async ({
  page,
  site,
}) => {
  const course = (await site.api('/api/catalogue')).items.find(({ slug }) => slug === 'soc-analyst');
  const person = newPerson();
  await open(page, `${course.path}?utm_source=ig&utm_campaign=Holi&fbclid=OnePersonsClick`);
  const message = await tapChatLink(dock(page));
  expect(message).toMatch(new RegExp(`^Hello .*${course.name}[^#]* \\(#\\w{6}\\)$`));
  expect(await tapChatLink(dock(page)), 'A second tap adds no second code').toBe(message);

  await logIn(page, site);
  await open(page, '/admin');
  await button(page, 'Add a lead').click();
  await page.getByLabel('What they said').fill(`[31/12, 9:41 pm] +91 ${person.phone}: ${message}`);
  await expect(page.getByLabel('Campaign')).toHaveValue('Holi');
  await expect(page.getByLabel('Asked about')).toHaveValue(course.slug);
  await expect(page.getByLabel('How they came')).toHaveValue('instagram');
  await expect(page.getByLabel('Phone', { exact: true })).toHaveValue(`+91 ${person.phone}`);
  await page.getByLabel('Name', { exact: true }).fill(person.name);
  await expectWellMade(page);
  await button(page, 'Add').click();

  await expectWinCredited(page, course.name, 'holi');
});

test("the owner's own tap has a code, and a message from the Share menu waits for the login", async ({
  page,
  site,
}) => {
  await open(page, '/contact?utm_campaign=trial#not-counted');
  const message = await tapChatLink(
    page.getByRole('main').getByRole('link', { name: 'WhatsApp', exact: true }),
  );

  // As Android does, by the manifest.
  const { action, params } = (await site.api('/api/app/manifest.json')).share_target;
  await page.goto(
    `data:text/html,<form method="post" action="${site.url + action}"><input name="${params.text}"></form>`,
  );
  await page.getByRole('textbox').fill(message);
  await page.keyboard.press('Enter');
  await signIn(page);
  await expect(page.getByLabel('What they said')).toHaveValue(message);
  await expect(page.getByLabel('Campaign')).toHaveValue('trial');
  await button(page, 'Cancel').click();
  await expect(page).toHaveURL('/admin');
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('the Write dialog has a template as it is now, and says when nothing was sent', async ({
  page,
  site,
}) => {
  const person = newPerson();
  const { id } = await site.api('/api/leads', person);
  const template = { name: 'Visit', subject: 'Visit', text: 'Come on Monday.', isOffer: false };
  const { id: templateId } = await site.api('/api/templates', template);
  const dialog = page.getByRole('dialog');
  async function reopenAfter(text) {
    await page.keyboard.press('Escape');
    await site.api(`/api/templates/${templateId}`, { ...template, text }, 'PUT');
    await button(page, 'Email').click();
  }
  await logIn(page, site);
  await open(page, `/admin?lead=${id}`);
  await button(page, 'Email').click();
  await dialog.getByLabel('Template').selectOption('Visit');
  await reopenAfter('Come on Tuesday.');
  await expect(dialog).toContainText('Come on Tuesday.');

  await button(page, 'Change the words').click();
  await dialog.getByLabel('Message').fill('Come today.');
  await reopenAfter('Come on Friday.');
  await expect(dialog.getByLabel('Template')).toHaveValue('0');
  await expect(dialog.getByLabel('Message')).toHaveValue('Come today.');

  await button(page, 'Preview').click();
  await expect(button(page, 'Send the mail')).toBeVisible();
  await site.api(`/api/leads/${id}/details`, { name: person.name, phone: person.phone }, 'PUT');
  await button(page, 'Send the mail').click();
  await expect(button(page, 'Done')).toBeFocused();
  await expect(dialog).toContainText('This cannot be sent. Has no email address.');
  await expect(dialog).not.toContainText('on their way');
});

test('a rule for a source that has brought no lead yet goes above the rule for every lead', async ({
  page,
  site,
}) => {
  await site.api('/api/sources', { kind: 'generic', name: 'College fair' });
  await site.api('/api/assignment', { rules: [{ people: [1] }] }, 'PUT');
  await logIn(page, site);
  await open(page, '/admin/sharing');
  await button(page, 'Add a rule').click();
  await page.getByRole('combobox', { name: 'Source' }).selectOption('college fair');
  await page.getByRole('checkbox', { name: 'admin', exact: true }).check();
  await button(page, 'Save').click();
  await expect(page.getByRole('list', { name: 'Rules' })).toContainText(/from college fair.*Every lead/);
});

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  test('every WhatsApp button still has its sentence', async ({ page }) => {
    await page.goto('/contact');
    const links = page.locator('a[href^="https://wa.me/9"]');
    await expect(links).toHaveCount(2);
    for (const link of await links.all()) await expect(link).toHaveAttribute('href', /\?text=Hello/);
  });
});
