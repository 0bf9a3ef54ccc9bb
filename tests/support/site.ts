// A real site for a test: the built `parkota` command, with a port and a data folder of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { oncePerRun, RUN_FOLDER } from '../../api/src/testing/once-per-run';

export const ROOT = resolve(import.meta.dirname, '../..');
export const PASSWORD = 'a password for tests';
export const SHELL_SECRET = 'the-secret-that-shells-and-apis-share';

/** Settings that change nothing in what a first start stores. A site with any other makes its own first start. */
const LEAVES_NO_TRACE =
  /^(SUITE|TZ|RATE_LIMITS|SHELL_SECRET|(EMAILJS|SMTP|MAIL|WEBHOOK|PUSH|META|METRICS)_\w+)$/;

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = Object(server.address());
  await once(server.close(), 'close');
  return port;
}

export const temporaryFolder = () => mkdtemp(join(tmpdir(), 'parkota-test-'));

/** Runs a program with only these settings. `output()` is all that it has printed. */
export function run(command, args, { env = {}, cwd = tmpdir() } = {}) {
  const child = spawn(command, args, {
    cwd,
    env: { PATH: process.env.PATH, HOME: process.env.HOME, ...env },
  });
  let [stdout, output] = ['', ''];
  child.stdout.on('data', (text) => (stdout += text));
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  const exited = once(child, 'close').then(([code]) => ({ code, stdout, output }));
  return {
    child,
    exited,
    output: () => output,
    /** Resolves once it has printed this, and rejects if it ends first. */
    printed: (text) =>
      new Promise((done, fail) => {
        const look = () => output.includes(text) && done(output);
        for (const stream of [child.stdout, child.stderr]) stream.on('data', look);
        look();
        void exited.then(() => fail(new Error(`It ended before printing "${text}":\n${output}`)));
      }),
  };
}

const parkotaOf = (checkout) => [process.execPath, join(checkout, 'dist/server/main.js')];
const PARKOTA = parkotaOf(ROOT);

export const parkota = (args, options?) => run(PARKOTA[0], [PARKOTA[1], ...args], options);

/** Leaves a data folder as it is after a first start, the first backup and the indexing of its pages. */
async function fillSnapshot(folder: string) {
  const site = await startSite({ PARKOTA_DATA: folder });
  try {
    const state = async () => (await site.api('/api/server')).backups[0]?.state ?? 'running';
    while ((await state()) === 'running') await sleep(100);
    await site.indexed();
  } finally {
    await site.halt();
  }
}

/** `only` starts one part, as a replica. `wrapper` is a command that the server's own is appended to. */
export async function startSite(
  settings: Record<string, string> = {},
  { only = '', wrapper = [] as string[], checkout = ROOT } = {},
) {
  const data = settings.PARKOTA_DATA ?? (await temporaryFolder());
  const isUsual = Object.keys(settings).every((name) => LEAVES_NO_TRACE.test(name));
  if (RUN_FOLDER && isUsual && only !== 'shell' && checkout === ROOT)
    await cp(await oncePerRun('site', fillSnapshot), data, { recursive: true });
  const env = {
    PORT: String(await freePort()),
    PARKOTA_DATA: data,
    ADMIN_PASSWORD: PASSWORD,
    RATE_LIMITS: 'off',
    ...(only && { SHELL_SECRET }),
    ...settings,
  };
  const url = `http://localhost:${env.PORT}`;

  async function launch() {
    const [command, ...args] = [
      ...wrapper,
      ...parkotaOf(checkout),
      'start',
      ...(only ? ['--only', only] : []),
    ];
    const started = run(command, args, { env });
    await started.printed('is running at');
    return started;
  }

  let token;
  const site = {
    url,
    env,
    data,
    process: await launch(),

    async token() {
      const body = JSON.stringify({ username: 'admin', password: env.ADMIN_PASSWORD });
      token ??= (
        await (
          await fetch(`${url}/api/login`, {
            method: 'POST',
            body,
            headers: { 'content-type': 'application/json' },
          })
        ).json()
      ).token;
      return token;
    },

    /** Calls the API as the owner, with JSON or form data. Returns the body, and throws on an error status. */
    async api(path, body?, method = body ? 'POST' : 'GET') {
      const isJson = body && !(body instanceof FormData);
      const headers = {
        authorization: `Bearer ${await site.token()}`,
        ...(isJson && { 'content-type': 'application/json' }),
      };
      const response = await fetch(url + path, {
        method,
        headers,
        body: isJson ? JSON.stringify(body) : body,
      });
      if (!response.ok)
        throw new Error(`${method} ${path} answered ${response.status}: ${await response.text()}`);
      return response.status === 204 ? undefined : response.json();
    },

    /** The enquiries that match a name, an email or a phone, newest first. */
    enquiries: async (words) =>
      (await site.api(`/api/enquiries?limit=200&q=${encodeURIComponent(words)}`)).items,

    /** Resolves when the site's search has caught up with every change. */
    async indexed() {
      while ((await site.api('/api/search')).isIndexing) await sleep(100);
    },

    halt(signal: NodeJS.Signals = 'SIGTERM') {
      site.process.child.kill(signal);
      return site.process.exited;
    },

    async restart(signal?: NodeJS.Signals) {
      await site.halt(signal);
      site.process = await launch();
    },

    async close() {
      await site.halt('SIGKILL');
      await rm(data, { recursive: true, force: true });
    },
  };
  return site;
}

export type Site = Awaited<ReturnType<typeof startSite>>;
