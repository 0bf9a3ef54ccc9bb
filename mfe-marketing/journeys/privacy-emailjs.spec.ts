import { expect, open, test } from '../../tests/support/test';

test.use({
  settings: { EMAILJS_PUBLIC_KEY: 'key', EMAILJS_SERVICE_ID: 'service', EMAILJS_TEMPLATE_ID: 'template' },
});

test('the privacy policy names EmailJS on a site that sends enquiries to it', async ({ page }) => {
  await open(page, '/privacy');
  await expect(page.getByRole('main')).toContainText('also sends what you filled in to EmailJS');
});
