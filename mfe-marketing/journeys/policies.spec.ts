import { expect, open, test } from '../../tests/support/test';

const RULES = {
  '/Cancellations': [
    'at least 7 days before your batch starts',
    'within 3 business days',
    'no partial refunds',
  ],
  '/refund': [
    'within 30 days of its start, and only if it is unused',
    'A promotional fee, paid under a special offer, is non-refundable',
    'processed in 7 to 14 business days, to the original payment method',
  ],
  '/terms': ['at least 7 days', '3 business days', '30 days', '7 to 14 business days', 'Students under 18'],
};

for (const [path, rules] of Object.entries(RULES)) {
  test(`${path} states its rules`, async ({ page }) => {
    await open(page, path);
    for (const rule of rules) await expect(page.getByRole('main')).toContainText(rule);
  });
}

test('the privacy policy is true of the browser: no cookie, and a first touch in session storage', async ({
  page,
  context,
}) => {
  await open(page, '/privacy?utm_source=poster');
  const policy = page.getByRole('main');
  await expect(policy).toContainText('sets no tracking cookies');
  await expect(policy).toContainText('sessionStorage');
  await expect(policy).not.toContainText('EmailJS');
  expect(await context.cookies()).toEqual([]);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).toContain('poster');
});
