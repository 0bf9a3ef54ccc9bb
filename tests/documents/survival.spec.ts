import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { releasedSection, startUpgradedSite } from '../released/fixtures';
import { pack, unpack, upload } from '../support/releases';
import { freePort, parkota, ROOT, startSite, temporaryFolder } from '../support/site';
import { expect, test } from '../support/test';
import { change, visit } from '../support/documents';

const EDIT = 'Only we say this.';

async function expectChangesHold(site) {
  const moved = await visit(site, '/cards');
  expect([moved.status, moved.main.includes(EDIT)]).toEqual([200, true]);
  expect(moved.html).toContain(`rel="canonical" href="${site.url}/cards"`);
  expect(await visit(site, '/pci')).toMatchObject({ status: 301, location: '/cards' });
  for (const path of ['/response', '/incident-response']) expect((await visit(site, path)).status).toBe(404);
  expect((await visit(site, '/sitemap.xml')).html).not.toMatch(/\/(response|pci)</);
}

test("the owner's changes survive a deploy, a rollback, a restart, a backup, and an API that is down", async () => {
  test.slow();
  const site = await startUpgradedSite();
  const started = [site];
  try {
    await test.step("the upgrade knows the sample PDFs from the owner's", async () => {
      const bulletins = await site.api('/api/bulletins');
      for (const { id, title, author, description } of bulletins)
        await site.api(`/api/bulletins/${id}`, { title: `Our ${title}`, author, description }, 'PUT');
      const samples = bulletins.filter(({ sample }) => sample).map(({ id }) => id);
      expect(samples).not.toEqual([]);
      expect(new Set((await site.api('/api/launch')).sampleFiles.map(({ id }) => id))).toEqual(
        new Set(samples),
      );
    });
    await change(site, 'service.pci', { data: { lede: EDIT }, path: '/cards' });
    await change(site, 'service.response', { status: 'hidden' });
    await expectChangesHold(site);

    await test.step('they hold in a new release and after its rollback; one from before documents is refused', async () => {
      expect(await upload(site, 'services', (await releasedSection('services')).archive)).toMatchObject({
        status: 409,
        message: expect.stringContaining("would not show the owner's edits"),
      });
      const files = await unpack(await readFile(join(ROOT, 'mfe-services/dist/release.tgz')));
      expect(await upload(site, 'services', await pack(files))).toMatchObject({ status: 200, changed: true });
      await expectChangesHold(site);
      await site.api('/_parkota/releases/services/rollback', {});
      await expectChangesHold(site);
    });

    const backup = join(site.data, 'all.tar.gz');
    expect((await parkota(['backup', backup], { env: site.env }).exited).code).toBe(0);
    const env = { PARKOTA_DATA: await temporaryFolder() };
    expect((await parkota(['restore', backup], { env }).exited).code).toBe(0);
    const api = await startSite(env, { only: 'api' });
    started.push(api);
    const PORT = String(await freePort());
    const shell = await startSite({ API_URL: api.url, PORT }, { only: 'shell' });
    started.push(shell);
    await api.halt();
    await shell.restart();
    expect((await visit(shell, '/cards')).main).toContain(EDIT);
    expect((await visit(shell, '/response')).status).toBe(404);
  } finally {
    await Promise.all(started.map((one) => one.close()));
  }
});
