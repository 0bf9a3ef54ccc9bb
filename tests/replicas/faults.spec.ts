import { spawnSync } from 'node:child_process';
import { newPerson, sendForm, submitButton } from '../support/forms';
import { startSite, temporaryFolder } from '../support/site';
import { expect, open } from '../support/test';
import { bodyOf, formWith, noise, post, test, textOf } from './cluster';

const statusOf = async (url) => (await fetch(url)).status;

const OUTAGES = {
  Postgres: {
    begin: ({ postgres }) => postgres.stop(),
    end: ({ postgres }) => postgres.start(),
    unseen: '/events',
  },
  'the API': {
    begin: ({ apiA }) => apiA.halt('SIGKILL'),
    end: ({ apiA }) => apiA.restart(),
    unseen: '/company',
  },
};

for (const [part, { begin, end, unseen }] of Object.entries(OUTAGES)) {
  test(`with ${part} down, pages are served and a form says that it failed; then all recovers by itself`, async ({
    page,
    cluster,
    consoleErrors,
  }) => {
    consoleErrors.allow(/status of 503.*\/api\/(enquiries|visits)/);
    const { url } = cluster.shellA;
    const blog = await textOf(`${url}/blog`);
    await begin(cluster);

    expect([await statusOf(`${url}/healthz`), await statusOf(`${url}/readyz`)]).toEqual([200, 503]);
    expect(await textOf(`${url}/blog`)).toBe(blog);
    await open(page, unseen);
    await expect(page.getByRole('main')).toContainText('Sample');
    await page.getByRole('banner').getByRole('link', { name: 'Parkota Cyber' }).click();
    const [form, person] = [page.locator('#get-started'), newPerson()];
    await sendForm(form, person);
    await expect(form.getByRole('alert')).toHaveText('Failed to send message.');

    const plain = await fetch(`${url}/api/enquiries`, {
      method: 'POST',
      body: new URLSearchParams({ ...person, formId: 'get-started', page: '/' }),
    });
    expect([plain.status, await plain.text()]).toEqual([
      503,
      expect.stringMatching(`Failed to send message\\..*value="${person.email}"`),
    ]);

    await end(cluster);
    await expect.poll(() => statusOf(`${url}/readyz`)).toBe(200);
    await submitButton(form).click();
    await expect(form.getByRole('status')).toHaveText('Message sent successfully!');
    expect(await cluster.shellB.enquiries(person.name)).toHaveLength(1);
    await expect.poll(() => JSON.stringify(cluster.webhook.received)).toContain(person.name);
  });
}

test('a shell restarts while the API is down, serves the blog too, and follows it again afterwards', async ({
  cluster: { apiA, shellA, shellB },
}) => {
  const paths = ['/', '/blog', '/blog/1', '/bulletin'];
  const bodies = () => Promise.all(paths.map((path) => bodyOf(shellA.url + path)));
  const before = await bodies();
  await apiA.halt('SIGKILL');
  await shellA.restart();
  for (const path of paths) expect(await statusOf(shellA.url + path), path).toBe(200);
  expect(await bodies()).toEqual(before);

  await shellB.api('/api/posts', { title: 'Written meanwhile', content: 'Text', author: 'Asha' });
  await apiA.restart();
  await expect.poll(() => textOf(`${shellA.url}/blog`)).toContain('Written meanwhile');
});

test('killing an API replica under load loses and doubles no enquiry', async ({
  cluster: { apiA, shellA, shellB },
}) => {
  const waiting = Array.from({ length: 150 }, (_, index) => ({
    ...newPerson(),
    name: 'Under load',
    key: `key-${index}`,
  }));
  const acknowledged = [];
  let retries = 0;

  // As a browser behind a load balancer would: the same filling again, to a replica that is up.
  async function sendAll() {
    for (let person = waiting.pop(); person; person = waiting.pop()) {
      let answer = await post(`${shellA.url}/api/enquiries`, person);
      if (answer.status === 503 && ++retries) answer = await post(`${shellB.url}/api/enquiries`, person);
      if (acknowledged.push((await answer.json()).id) === 60) apiA.process.child.kill('SIGKILL');
    }
  }
  await Promise.all(Array.from({ length: 16 }, sendAll));
  await apiA.restart();

  expect(retries).toBeGreaterThan(0);
  const stored = (await shellB.enquiries('Under load')).map(({ id }) => id);
  expect(stored).toHaveLength(150);
  expect(new Set(stored)).toEqual(new Set(acknowledged));
});

test('a dead object store gives a clear error and no half-stored item, and enquiries go on', async ({
  cluster: { shellA, store, storeLine },
}) => {
  const form = new FormData();
  for (const name of ['title', 'content', 'author']) form.append(name, 'While the store is dead');
  form.append('thumbnail', new Blob([await noise()]), 'noise.png');
  const before = await store.keys();

  storeLine.cut();
  await expect(shellA.api('/api/posts', form)).rejects.toThrow(/503: .*The file store cannot be reached/);
  expect((await post(`${shellA.url}/api/enquiries`, newPerson())).status).toBe(201);
  expect(await shellA.api('/api/posts?q=store+is+dead')).toEqual([]);
  expect(await store.keys()).toEqual(before);

  storeLine.mend();
  expect(await statusOf(shellA.url + (await shellA.api('/api/posts', form)).thumbnail)).toBe(200);
});

test('a full disk gives a clear error, and what was begun is removed', async ({ cluster: { postgres } }) => {
  test.skip(
    spawnSync('unshare', ['-rm', 'true']).status !== 0,
    'It needs a mount namespace, for a small disk of its own.',
  );
  const data = await temporaryFolder();
  const wrapper = [
    'unshare',
    '-rm',
    'sh',
    '-c',
    'mount -t tmpfs -o size=8m tmpfs "$PARKOTA_DATA" && exec "$@"',
    'sh',
  ];
  const api = await startSite(
    { DATABASE_URL: await postgres.newDatabase(), PARKOTA_DATA: data },
    { only: 'api', wrapper },
  );
  try {
    const fill = async () => {
      for (let count = 0; count < 20; count++)
        await api.api('/api/media', formWith(await noise(1000 + count), 'large.png'));
    };
    await expect(fill()).rejects.toThrow(/507: .*disk is full/);
    // Had the failed upload left its bytes behind, there would be no room even for this.
    const { picture } = await api.api('/api/media', formWith(await noise(200), 'small.png'));
    expect(await statusOf(api.url + picture.src)).toBe(200);
  } finally {
    await api.close();
  }
});
