import { expect, open, PHONE, test } from '../../tests/support/test';

test.use({ viewport: PHONE, settings: { SUITE: 'services-emergency' } });

test('the three incident pages, and no others, show the emergency number once there is one', async ({
  page,
  site,
}) => {
  const call = page.getByRole('link', { name: /^Emergency/ });
  await open(page, '/breach');
  await expect(call).toHaveCount(0);

  await site.api('/api/settings', { emergencyPhone: '+91 98765 43210' }, 'PATCH');
  for (const path of ['/breach', '/readlines', '/response']) {
    await open(page, path);
    await expect(call).toHaveAttribute('href', 'tel:+919876543210');
  }
  await open(page, '/cyber-risk');
  await expect(call).toHaveCount(0);
});
