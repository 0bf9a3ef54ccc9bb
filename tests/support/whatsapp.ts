import { expect, open, unfoldResults } from './test';
import { button } from './writing';

/** Taps a link, and answers with the message that WhatsApp is opened with. The tap is real, and WhatsApp is not. */
export async function tapChatLink(link) {
  const context = link.page().context();
  await context.route('https://wa.me/**', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<link rel="icon" href="data:,">' }),
  );
  const [chat] = await Promise.all([context.waitForEvent('page'), link.click()]);
  await chat.waitForURL(/wa\.me/);
  const message = decodeURIComponent(chat.url().split('?text=')[1]);
  await chat.close();
  return message;
}

/** Admits the lead that is open, and finds the fee under its campaign in Results. */
export async function expectWinCredited(page, course, campaign) {
  await page.getByLabel('Status').selectOption('Won');
  await button(page, 'Admit').click();
  await page.getByLabel('Agreed fee').fill('24,500');
  await button(page.getByRole('dialog'), 'Admit').click();
  await expect(page.getByRole('list', { name: 'Admissions' })).toContainText(course);
  await open(page, '/admin/results');
  await unfoldResults(page, 'By campaign');
  await expect(
    page.getByRole('table', { name: 'By campaign' }).getByRole('row', { name: campaign }),
  ).toContainText('₹24,500');
}
