import type { Page } from '@playwright/test';
import { newPerson } from '../../../tests/support/forms';
import { PASSWORD } from '../../../tests/support/site';
import { chooseInMenu, expect, expectWellMade, logIn, open, PHONE, test } from '../../../tests/support/test';

test.use({ viewport: PHONE, settings: { SUITE: 'sources' } });

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

test("the owner connects a sender and shares its leads, and one chimes on a counsellor's desk and is answered", async ({
  page,
  browser,
  site,
}) => {
  await site.api('/api/people', { username: 'meera', password: PASSWORD, role: 'counsellor' });
  await logIn(page, site);
  await open(page, '/admin/sources');
  await button(page, 'Add a source').click();
  await page.getByRole('combobox', { name: 'Sender' }).selectOption('Justdial');
  await page.getByLabel('Name', { exact: true }).fill('Jaipur listing');
  await button(page, 'Add').click();
  const card = page.getByRole('region', { name: 'Jaipur listing' });
  const address = await card.getByRole('code').innerText();
  await fetch(`${address}?leadid=JD0&name=Nobody&mobile=123`);

  await chooseInMenu(page, 'Sharing leads');
  await button(page, 'Add a rule').click();
  await page.getByLabel('Course or service').selectOption({ label: 'PCI DSS Assessment' });
  await page.getByRole('combobox', { name: 'Source' }).selectOption('justdial');
  await page.getByRole('checkbox', { name: 'meera', exact: true }).check();
  await expectWellMade(page);
  await button(page, 'Save').click();
  await expect(page.getByRole('list', { name: 'Rules' })).toContainText(
    'Leads about PCI DSS Assessment from justdial: meera',
  );
  await page.getByRole('checkbox', { name: 'Sunday' }).check();
  await button(page, 'Save the hours').click();
  await expect(page.getByText('Saved')).toBeVisible();
  await page.getByLabel('Counsellors see everyone’s results').check();
  await expect
    .poll(() => site.api('/api/desk'))
    .toMatchObject({ counsellorsSeeAllResults: true, hours: { length: 7 } });
  await expectWellMade(page);

  await chooseInMenu(page, 'Leads');
  await page.getByRole('link', { name: 'See what happened' }).click();
  await card.getByText('See what was sent').click();
  await expect(card).toContainText('mobile: 123');
  await expectWellMade(page);

  const desk = await (await browser.newContext({ viewport: PHONE, baseURL: site.url })).newPage();
  await logIn(desk, site, (await site.api('/api/login', { username: 'meera', password: PASSWORD })).token);
  await open(desk, '/admin');
  await button(desk, 'More actions').click();
  await desk.getByLabel('Chime').check();
  await expect(desk.getByLabel('I am away')).toBeVisible();
  await expect(button(desk, 'Export')).toBeHidden();
  await button(desk, 'Close').click();
  await desk.evaluate(() => {
    OscillatorNode.prototype.start = new Proxy(Reflect.get(OscillatorNode.prototype, 'start'), {
      apply(start, tone, given) {
        document.body.dataset.chimed = 'yes';
        return Reflect.apply(start, tone, given);
      },
    });
  });
  const { name, phone } = newPerson();
  await fetch(address, {
    method: 'POST',
    body: new URLSearchParams({
      leadid: 'JD1',
      name,
      mobile: phone,
      phone: '0141 2345678',
      category: 'PCI DSS audits',
      city: 'Jaipur',
    }),
  });
  await expect(desk).toHaveTitle(/^\(1\) Today/, { timeout: 10_000 });
  await expect(desk.locator('body')).toHaveAttribute('data-chimed', 'yes');
  await desk.getByRole('link', { name }).click();
  const history = desk.getByRole('list', { name: 'History' });
  await expect(history).toContainText('Assigned to meera, in turn');
  await expect(desk).toHaveTitle(/^\(1\) Today/);

  // The tap is real, but nothing is dialled.
  await desk.evaluate(() =>
    addEventListener(
      'click',
      (event) => Object(event.target).closest('[href^="tel:"]') && event.preventDefault(),
    ),
  );
  await desk.getByRole('link', { name: 'Call', exact: true }).click();
  await expect(button(desk, 'Call back')).toBeVisible();
  await expectWellMade(desk);
  await button(desk, 'Call back').click();
  await button(desk, 'Yes, set it').click();
  await expect(history).toContainText(/Follow-up set.*Marked as contacted.*Called: call back/);
  await desk.context().close();
});

test('the owner sees why a sender brings no leads, says what its fields are, and the held call comes in', async ({
  page,
  site,
}) => {
  const { url } = await site.api('/api/sources', { kind: 'generic', name: 'College fair' });
  const { name, phone } = newPerson();
  const body = new URLSearchParams({ Naam: name, Sampark: phone });
  await fetch(url, { method: 'POST', body });
  await fetch(url.slice(0, -1), { method: 'POST', body });
  await logIn(page, site);
  await open(page, '/admin/sources');
  const card = page.getByRole('region', { name: 'College fair' });
  await expect(card).toContainText(/Refusing calls.*1 call was refused/);
  await card.getByRole('button', { name: 'Clear the count' }).click();

  await card.getByRole('button', { name: 'Say which field has it' }).click();
  await page.getByRole('combobox', { name: 'Naam' }).selectOption('Name');
  await button(page, 'Save').click();
  await expect(card.getByRole('status').filter({ hasText: '1 call still cannot be read' })).toHaveAttribute(
    'data-tone',
    'info',
  );

  await card.getByRole('button', { name: 'Say which field has it' }).click();
  await page.getByRole('combobox', { name: 'Sampark' }).selectOption('Phone');
  await expectWellMade(page);
  await button(page, 'Save').click();
  await expect(card).toContainText(/Working.*1 held call has come in/);
  await chooseInMenu(page, 'Leads');
  await expect(page.getByRole('link', { name })).toBeVisible();
});
