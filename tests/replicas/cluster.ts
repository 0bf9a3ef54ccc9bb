// Two shells and two APIs, started at the same moment, over one Postgres server and one object store.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import sharp from 'sharp';
import { startObjectStore } from '../support/object-store';
import { startPostgres } from '../support/postgres';
import { startRelay } from '../support/relay';
import { freePort, SHELL_SECRET, startSite } from '../support/site';
import { test as base } from '../support/test';

export const SECRETS = {
  JWT_SECRET: 'the-secret-that-signs-every-login-token',
  SHELL_SECRET,
  WEBHOOK_SECRET: 'the-secret-that-signs-every-webhook-call',
};

async function startWebhook() {
  const received: unknown[] = [];
  const server = createServer(
    (request, response) =>
      void json(request).then(
        (body) => received.push(body) && response.end(),
        () => {},
      ),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${Object(server.address()).port}/`,
    received,
    close: () => server.close().closeAllConnections(),
  };
}

async function startCluster(started: { close(): unknown }[]) {
  const keep = (part) => (started.push(part), part);
  const [store, postgres, webhook] = await Promise.all([
    startObjectStore().then(keep),
    startPostgres().then(keep),
    startWebhook().then(keep),
  ]);
  const storeLine = keep(await startRelay(Number(new URL(store.settings.S3_ENDPOINT).port)));
  const settings = {
    ...store.settings,
    ...SECRETS,
    S3_ENDPOINT: storeLine.url,
    DATABASE_URL: postgres.url,
    SITE_URL: 'http://site.example',
    WEBHOOK_URL: webhook.url,
    TRUST_PROXY: 'loopback',
    RATE_LIMITS: 'on',
  };
  const ports = [String(await freePort()), String(await freePort())];
  const starting = [
    ...ports.map((PORT) => startSite({ ...settings, PORT }, { only: 'api' }).then(keep)),
    // The first shell stands behind a proxy, and the second does not.
    ...ports.map((port, index) =>
      startSite(
        { API_URL: `http://127.0.0.1:${port}`, TRUST_PROXY: index === 0 ? 'loopback' : 'none' },
        { only: 'shell' },
      ).then(keep),
    ),
  ];
  // All must have settled before one's failure ends the others.
  await Promise.allSettled(starting);
  const [apiA, apiB, shellA, shellB] = await Promise.all(starting);
  return { store, storeLine, postgres, webhook, settings, apiA, apiB, shellA, shellB };
}

export const test = base.extend<object, { cluster: Awaited<ReturnType<typeof startCluster>> }>({
  cluster: [
    async ({}, use) => {
      const started = [];
      try {
        await use(await startCluster(started));
      } finally {
        for (const part of started.toReversed()) await part.close();
      }
    },
    { scope: 'worker', timeout: 180_000 },
  ],
  site: [({ cluster }, use) => use(cluster.shellA), { scope: 'worker' }],
});

export const post = (url, body, headers = {}) =>
  fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify(body),
  });

export const textOf = async (url) => (await fetch(url)).text();

/** A form with one file in it, named `file`. */
export function formWith(content: Uint8Array, name: string) {
  const form = new FormData();
  form.append('file', new Blob([content]), name);
  return form;
}

/** A picture of noise, which no format can make small. */
export const noise = (side = 64) =>
  sharp(randomBytes(side * side * 3), { raw: { width: side, height: side, channels: 3 } })
    .png()
    .toBuffer();

/** A page without its head, where the order of unrelated styles depends on which page a worker drew first. */
export const bodyOf = async (url) => (await textOf(url)).replace(/^.*<body>/s, '');
