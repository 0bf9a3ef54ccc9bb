import { rename } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '../support/test';

test("an unexpected failure's cause goes to the log, and not to the visitor", async ({ request, site }) => {
  const { version } = (await site.api('/api/releases/services')).find(({ live }) => live);
  const manifest = join(site.data, 'cache/releases', `services.${version}`, 'manifest.json');
  await rename(manifest, `${manifest}.away`);
  const response = await request.get(`/assets/services/${version}/not-yet-cached.js`);
  await rename(`${manifest}.away`, manifest);

  expect([response.status(), response.headers()['cache-control']]).toEqual([500, 'no-store']);
  expect(await response.json()).toEqual({
    message: 'The shell failed; its log has the cause. Please try again.',
  });
  await expect.poll(site.process.output).toContain(manifest);
});
