import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { parseEnv } from 'node:util';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { identityToRecipient } from 'age-encryption';
import { readSettings } from '../settings/settings';
import { readDomain } from './domain';
import { hasProgram, nodeWarning } from './machine';
import { planFiles } from './plan-files';

const ENV = 'var/lib/parkota/.env';
const UNIT = 'etc/systemd/system/parkota.service';
const CADDYFILE = 'etc/caddy/Caddyfile';
const COMMAND = 'usr/local/bin/parkota';
const SHIPPED = resolve(import.meta.dirname, '../../../../docs/operator/files');

let root, keys;
beforeEach(() => {
  [root, keys] = [fs.mkdtempSync(join(tmpdir(), 'parkota-setup-')), []];
});
afterEach(() => fs.rmSync(root, { recursive: true }));

const read = (path) => fs.readFileSync(join(root, path), 'utf8');
const everyFile = () =>
  Object.fromEntries(
    fs
      .readdirSync(root, { recursive: true })
      .filter((path) => fs.statSync(join(root, path)).isFile())
      .map((path) => [path, read(path)]),
  );

function put(path, text) {
  fs.mkdirSync(dirname(join(root, path)), { recursive: true });
  fs.writeFileSync(join(root, path), text);
}

async function setUp(domain = 'academy.in', showKey = async (secret) => void keys.push(secret)) {
  const before = everyFile();
  const plan = await planFiles({ domain, root, shipped: SHIPPED, showKey });
  expect(everyFile()).toEqual(before);
  for (const { run } of plan.steps) await run?.();
  return { ...plan, said: plan.steps.map(({ says }) => says).join('\n') };
}

test('a bare server gets settings that the site accepts, and only the public half of the key', async () => {
  await setUp();
  expect(readSettings(parseEnv(read(ENV))).api).toMatchObject({
    siteUrl: 'https://www.academy.in',
    adminUrl: 'https://admin.academy.in',
    trustProxy: ['127.0.0.1'],
    backup: { to: '/var/backups/parkota', recipients: [await identityToRecipient(keys[0])] },
  });
  expect(Object.keys(everyFile()).toSorted()).toEqual([CADDYFILE, UNIT, COMMAND, ENV]);
  expect(JSON.stringify(everyFile())).not.toMatch(/AGE-SECRET|example\.com/);
  expect(read(CADDYFILE)).toContain('www.academy.in, admin.academy.in {');
  expect([ENV, COMMAND].map((path) => fs.statSync(join(root, path)).mode & 0o777)).toEqual([0o600, 0o755]);
});

test('a second run changes nothing, and a mistyped domain is mended with the same key', async () => {
  await setUp('acadmy.in');
  const first = everyFile();
  expect(await setUp('acadmy.in')).toMatchObject({ needsRestart: false, hasOwnCaddyfile: true });
  expect(everyFile()).toEqual(first);

  expect(await setUp('academy.in')).toMatchObject({ needsRestart: true });
  expect(JSON.stringify(everyFile())).not.toContain('acadmy');
  expect([keys.length, parseEnv(read(ENV)).BACKUP_RECIPIENT]).toEqual([
    1,
    await identityToRecipient(keys[0]),
  ]);
});

test('a run that is stopped at the key leaves no settings with a key that nobody has', async () => {
  await expect(setUp('academy.in', () => Promise.reject(new Error('Stopped')))).rejects.toThrow('Stopped');
  expect(everyFile()).toEqual({});
});

test.each([ENV, UNIT, CADDYFILE, COMMAND])("%s is kept, if it is another's or was edited", async (path) => {
  put(path, '# Mine\n');
  expect((await setUp()).said).toContain(`Keep ${join(root, path)}, which someone else wrote or edited.`);
  expect(read(path)).toBe('# Mine\n');

  fs.rmSync(join(root, path));
  await setUp();
  const own = read(path);
  for (const edited of [`${own}# Mine\n`, `# Mine\n${own}`]) {
    put(path, edited);
    await setUp();
    expect(read(path)).toBe(edited);
  }
});

test("settings of the operator's own are told what they lack, give Caddy their port, and stop another domain", async () => {
  put(ENV, 'SITE_URL=https://www.academy.in/\nPORT=4100\n');
  const { said } = await setUp();
  expect(said).toMatch(/Add to it: ADMIN_URL=https:\/\/admin.academy.in, .*BACKUP_RECIPIENT=\(a public key/);
  expect([keys, read(CADDYFILE).match(/127\.0\.0\.1:\d+/g)]).toEqual([
    [],
    ['127.0.0.1:4100', '127.0.0.1:4100'],
  ]);
  await expect(setUp('other.in')).rejects.toThrow(
    /Nothing was changed: .* has SITE_URL=https:..www.academy.in/,
  );
});

test('a port that is none does not get into the Caddyfile', async () => {
  put(ENV, 'PORT=3ooo\n');
  await expect(setUp()).rejects.toThrow(/Nothing was changed: PORT in .* must be a whole number/);
});

test('nothing is written through a link', async () => {
  put('etc/shadow', 'root:x\n');
  fs.mkdirSync(dirname(join(root, ENV)), { recursive: true });
  fs.symlinkSync(join(root, 'etc/shadow'), join(root, ENV));
  await setUp();
  expect([read('etc/shadow'), fs.lstatSync(join(root, ENV)).isSymbolicLink()]).toEqual(['root:x\n', true]);
});

if (hasProgram('dpkg-query'))
  test("Debian's Caddyfile gives way only while it is untouched", async () => {
    const sample = ':80 {\n\tfile_server\n}\n';
    const digest = createHash('md5').update(sample).digest('hex');
    put(
      'var/lib/dpkg/status',
      `Package: caddy\nStatus: install ok installed\nArchitecture: all\nVersion: 2.6.2\nMaintainer: Debian\nDescription: A web server\nConffiles:\n /${CADDYFILE} ${digest}\n`,
    );
    put(CADDYFILE, `${sample}shop.academy.in {\n}\n`);
    expect(await setUp()).toMatchObject({ hasOwnCaddyfile: false });
    expect([read(CADDYFILE), read(`${CADDYFILE}.parkota`)]).toEqual([
      expect.stringContaining('shop.'),
      expect.stringContaining('www.academy.in'),
    ]);

    put(CADDYFILE, sample);
    expect(await setUp()).toMatchObject({ hasOwnCaddyfile: true });
    expect([read(`${CADDYFILE}.debian`), read(CADDYFILE)]).toEqual([sample, read(`${CADDYFILE}.parkota`)]);
  });

test('a domain is read as people type it, and nothing else gets into a file', () => {
  const typed = ['academy.co.in', ' WWW.Academy.co.in ', 'https://www.academy.co.in/', 'academy.co.in.'];
  expect(new Set(typed.map(readDomain))).toEqual(new Set(['academy.co.in']));
  expect(readDomain('परकोटा.भारत')).toMatch(/^xn--\w+\.xn--h2brj9c$/);
  for (const bad of [
    '',
    'localhost',
    '10.0.0.1',
    'a.in/x',
    'a.in:8080',
    'me@a.in',
    'a.in {',
    '*.a.in',
    '$&.in',
  ])
    expect(() => readDomain(bad)).toThrow('is not a domain');
});

test('a Node is named once its makers have stopped updating it', () => {
  const warned = (day) =>
    ['v20.19.2', 'v22.12.0', 'v24.1.0', 'v25.0.0', 'v28.0.0'].filter((v) => nodeWarning(v, day));
  expect(warned('2027-04-30')).toEqual(['v20.19.2', 'v25.0.0']);
  expect(warned('2027-05-01')).toEqual(['v20.19.2', 'v22.12.0', 'v25.0.0']);
});
