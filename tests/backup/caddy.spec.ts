import { once } from 'node:events';
import { rm, stat } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@playwright/test';
import { CADDIES, runCaddy, startCaddy } from '../support/caddy';
import { newPerson } from '../support/forms';
import { freePort, startSite, temporaryFolder, type Site } from '../support/site';

test.use({ ignoreHTTPSErrors: true });

let site: Site, port: number, url: string, adminUrl: string;

test.beforeAll(async () => {
  port = await freePort();
  [url, adminUrl] = [`https://localhost:${port}`, `https://admin.localhost:${port}`];
  site = await startSite({ SITE_URL: url, ADMIN_URL: adminUrl, TRUST_PROXY: '127.0.0.1' });
});

test.afterAll(() => site.close());

for (const { name, program } of CADDIES.filter((one) => one.program)) {
  test(`behind ${name}, the site and the admin answer, and a restart loses no enquiry or sender's call`, async ({
    request,
  }) => {
    const folder = await temporaryFolder();
    const caddy = await startCaddy(String(program), folder, port, site);
    try {
      const get = (address, headers = {}) => request.get(address, { headers, maxRedirects: 0 });
      expect((await get(`${url}/contact`)).status()).toBe(200);
      // Not every system resolves admin.localhost.
      expect((await get(`${url}/admin`, { host: new URL(adminUrl).host })).status()).toBe(200);
      expect((await get(`${url}/admin`)).headers().location).toBe(`${adminUrl}/admin`);
      expect((await get(`https://127.0.0.1:${port}/blog?a=1`)).headers().location).toBe(`${url}/blog?a=1`);

      const post = (address, options) =>
        request.post(address, { ...options, timeout: 60_000, maxRedirects: 0 });
      // Parkota hangs up as it refuses, so now and then Caddy meets the closed connection first and says 502.
      const sendTooMuch = async () =>
        (await post(`${url}/api/enquiries`, { data: { message: 'a'.repeat(2_100_000) } })).status();
      await expect.poll(sendTooMuch).toBe(413);

      const sender = await site.api('/api/sources', { kind: 'generic', name });
      const [visitor, withoutScripts, sent] = [newPerson(), newPerson(), newPerson()];
      // Braces mean something to Caddy, and must arrive as they were typed.
      const message = 'Is {http.request.host} a safe name?';
      await site.halt();
      const answers = await Promise.all([
        post(`${url}/api/enquiries`, { data: { ...visitor, message } }),
        post(`${url}/api/enquiries`, { form: withoutScripts, headers: { accept: 'text/html' } }),
        post(sender.url, { data: sent }),
        sleep(500).then(() => site.restart()),
      ]);
      expect(answers.slice(0, 3).map((answer) => answer && answer.status())).toEqual([201, 303, 200]);
      expect(await site.enquiries(visitor.name)).toMatchObject([{ message }]);
      for (const person of [withoutScripts, sent]) expect(await site.enquiries(person.name)).toHaveLength(1);
    } finally {
      caddy.child.kill('SIGKILL');
      await caddy.exited;
      await rm(folder, { recursive: true });
    }
  });

  test.describe(name, () => {
    // It stands for a Parkota that stops just as a connection is used again.
    const used = new WeakSet();
    const closing = createServer((request, response) => {
      if (used.has(request.socket)) return void request.socket.destroy();
      used.add(request.socket);
      request.resume().on('end', () => response.writeHead(201).end());
    });
    let folder: string, caddy: Awaited<ReturnType<typeof startCaddy>>;

    test.beforeAll(async () => {
      const PORT = String(await freePort());
      await once(closing.listen(Number(PORT), '127.0.0.1'), 'listening');
      folder = await temporaryFolder();
      caddy = await startCaddy(String(program), folder, port, { env: { PORT } });
    });

    test.afterAll(async () => {
      caddy?.child.kill('SIGKILL');
      await caddy?.exited;
      closing.close();
      await rm(folder, { recursive: true });
    });

    test('loses no enquiry to a connection that is being closed', async ({ request }) => {
      for (const data of [newPerson(), newPerson()])
        expect((await request.post(`${url}/api/enquiries`, { data })).status()).toBe(201);
    });

    test('has its admin interface on a socket that others cannot open, and can be reloaded', async () => {
      // As Debian's `systemctl reload caddy` does. Each reload opens the socket anew.
      for (const time of ['first', 'second']) {
        const { code, output } = await runCaddy(String(program), folder, 'reload', '--force').exited;
        expect(code, `The ${time} reload: ${output}`).toBe(0);
      }
      expect((await stat(join(folder, 'admin.sock'))).mode & 0o002).toBe(0);
    });
  });
}
