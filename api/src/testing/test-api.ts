// The whole API on a database of its own: the embedded one, or a new one on the server in TEST_DATABASE_URL.
import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { afterAll, beforeAll } from '@jest/globals';
import { hash } from '@node-rs/argon2';
import pg from 'pg';
import { setUpNewSite } from '../first-start';
import { migrations } from '../migrations';
import { migrate } from '../migrations/migrate';
import type { ApiConfig } from '../platform/config';
import { createDb } from '../platform/db/database';
import { createEmbeddedPool } from '../platform/db/embedded/embedded-pool';
import { openEngine } from '../platform/db/embedded/engine';
import { openServerPool } from '../platform/db/server-pool';
import { openStorage } from '../platform/storage/open-storage';
import { startApi } from '../start-api';
import { oncePerRun, RUN_FOLDER } from './once-per-run';

export const PASSWORD = 'a password for tests';
const ADMIN = { username: 'admin', password: PASSWORD };
const OWN_MIGRATIONS = Object.keys(migrations);
const EMPTY_DATABASE = resolve('node_modules/.cache/empty-database');

/** Creating an embedded database takes seconds, and copying one does not. */
export async function copyEmptyDatabase(folder: string) {
  if (!existsSync(EMPTY_DATABASE)) {
    await mkdir(dirname(EMPTY_DATABASE), { recursive: true });
    const own = `${EMPTY_DATABASE}-${process.pid}`;
    await (await openEngine(own)).close();
    await rename(own, EMPTY_DATABASE).catch(() => rm(own, { recursive: true }));
  }
  await cp(EMPTY_DATABASE, folder, { recursive: true });
}

async function onServer(url: string, statement: string) {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** The file that names a template's database on the server. */
const noteIn = (template: string) => join(template, 'template');

/** Empty, or with its files a copy of what `fillTemplate` left in the folder `template`. */
export async function openTestDatabase(dataFolder: string, template?: string) {
  if (template)
    await cp(template, dataFolder, { recursive: true, filter: (path) => path !== noteIn(template) });
  const serverUrl = process.env.TEST_DATABASE_URL;
  if (!serverUrl) {
    if (!template) await copyEmptyDatabase(join(dataFolder, 'postgres'));
    return { pool: createEmbeddedPool(await openEngine(join(dataFolder, 'postgres')), console.error) };
  }
  const name = `parkota_${randomUUID().slice(0, 8)}`;
  const source = template ? await readFile(noteIn(template), 'utf8') : 'default';
  await onServer(serverUrl, `create database ${name} template ${source}`);
  const url = Object.assign(new URL(serverUrl), { pathname: name }).href;
  return {
    name,
    url,
    pool: openServerPool(url, () => {}),
    drop: () => onServer(serverUrl, `drop database ${name} with (force)`),
  };
}

const addedMigrations = () => Object.keys(migrations).filter((name) => !OWN_MIGRATIONS.includes(name));

/** The slow steps of a first start: the migrations, the samples and the owner. */
async function fillTemplate(dataFolder: string) {
  const { pool, name } = await openTestDatabase(dataFolder);
  if (name) await writeFile(noteIn(dataFolder), name);
  const [config, db] = [{ dataFolder, admin: ADMIN }, createDb(pool)];
  try {
    await migrate(db);
    await setUpNewSite({ config, db, storage: openStorage(config) });
  } finally {
    await pool.end();
  }
}

/** `fill` may restore a backup into the empty database. */
export async function startTestApi(overrides: Partial<ApiConfig> = {}, fill?) {
  const dataFolder = await mkdtemp(join(tmpdir(), 'parkota-api-'));
  const isUsual = RUN_FOLDER && !fill && !overrides.admin && !overrides.s3 && addedMigrations().length === 0;
  const template = isUsual ? await oncePerRun('api', fillTemplate) : undefined;
  const { pool, url: databaseUrl, drop } = await openTestDatabase(dataFolder, template);
  const config = {
    siteUrl: 'https://site.example',
    dataFolder,
    databaseUrl,
    admin: ADMIN,
    emailjs: null,
    trustProxy: [],
    rateLimits: true,
    ...overrides,
  };
  await fill?.(pool, config);
  const api = await startApi({ config, pool, bundledReleases: [], watchJobs: false });

  /** Calls with this token, or as a visitor. `options` are those of Fastify's inject. */
  function clientFor(token?: string) {
    const send =
      (method) =>
      (url, payload?, options: Record<string, object | string> = {}) =>
        api.app.inject({
          method,
          url,
          payload,
          ...options,
          headers: Object.assign(token ? { authorization: `Bearer ${token}` } : {}, options.headers),
        });
    return {
      token,
      get: send('GET'),
      post: send('POST'),
      put: send('PUT'),
      patch: send('PATCH'),
      delete: send('DELETE'),
    };
  }

  const visitor = clientFor();
  const logIn = async (username, password = PASSWORD) =>
    clientFor((await visitor.post('/api/login', { username, password })).json().token);

  return {
    app: api.app,
    pool,
    context: api.context,
    db: api.context.db,
    visitor,
    owner: await logIn('admin'),
    /** Reacts to events, and runs the jobs that are due; none runs by itself. For a daily one, call its `run(api.context, {})`. */
    runJobs: () => api.context.outbox.dispatch().then(() => api.runner.runDue()),
    clientFor,
    logIn,
    /** Adds an account in this role, and logs it in. */
    async staff(role, username = `${role}-${randomUUID().slice(0, 6)}`) {
      await api.context.db
        .insertInto('accounts')
        .values({ username, role, passwordHash: await hash(PASSWORD) })
        .execute();
      return logIn(username);
    },
    async close() {
      await api.close();
      await drop?.();
      await rm(dataFolder, { recursive: true });
    },
  };
}

/** One API for all the tests of a file. The object is filled before the first of them runs. */
export function useTestApi(overrides: Partial<ApiConfig> = {}) {
  const api: Awaited<ReturnType<typeof startTestApi>> = Object.create(null);
  beforeAll(async () => void Object.assign(api, await startTestApi(overrides)));
  afterAll(() => {
    // The next file of this worker would get them too.
    for (const name of addedMigrations()) delete migrations[name];
    return api.close();
  });
  return api;
}
