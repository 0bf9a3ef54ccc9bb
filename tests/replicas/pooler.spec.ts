// PgBouncer in transaction mode, with a certificate of its own making, as hosted databases offer it.
import { execFileSync, spawn } from 'node:child_process';
import { chmod, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { generateX25519Identity, identityToRecipient } from 'age-encryption';
import pg from 'pg';
import { command } from '../backup/belongings';
import { newPerson } from '../support/forms';
import { serverUser } from '../support/postgres';
import { findProgram } from '../support/programs';
import { freePort, parkota, startSite, temporaryFolder } from '../support/site';
import { expect } from '../support/test';
import { post, test } from './cluster';

test.skip(!findProgram('pgbouncer') || !findProgram('openssl'), 'It needs pgbouncer and openssl.');

const started: { close(): unknown }[] = [];
const keep = (part) => (started.push(part), part);
test.afterAll(async () => {
  for (const part of started.toReversed()) await part.close();
});

async function startPooler(direct: URL) {
  const [folder, port] = [await temporaryFolder(), await freePort()];
  keep({ close: () => rm(folder, { recursive: true }) });
  const request = 'req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out ca.pem -subj /CN=localhost';
  execFileSync('openssl', request.split(' '), { cwd: folder, stdio: 'ignore' });
  await Promise.all([chmod(folder, 0o755), chmod(join(folder, 'key.pem'), 0o644)]);
  await writeFile(
    join(folder, 'pgbouncer.ini'),
    `[databases]\n* = host=127.0.0.1 port=${direct.port} user=parkota\n[pgbouncer]
listen_addr = 127.0.0.1\nlisten_port = ${port}\nunix_socket_dir =\nauth_type = any
pool_mode = transaction\ndefault_pool_size = 5\nserver_round_robin = 1
client_tls_sslmode = require\nclient_tls_key_file = key.pem\nclient_tls_cert_file = ca.pem\n`,
  );
  const pooler = spawn(findProgram('pgbouncer'), ['pgbouncer.ini'], { ...serverUser(), cwd: folder });
  keep({ close: () => pooler.kill('SIGKILL') });
  let log = '';
  pooler.stderr.on('data', (text) => (log += text));
  await expect.poll(() => log).toContain('process up');
  return { url: `postgres://parkota@localhost:${port}${direct.pathname}`, folder };
}

test('two APIs start together behind a pooler, back up once, start again, and wait for slow work', async ({
  cluster,
}) => {
  test.setTimeout(180_000);
  const direct = new URL(await cluster.postgres.newDatabase());
  const { url, folder } = await startPooler(direct);
  const refusalOf = async (DATABASE_URL) => (await command({ DATABASE_URL }, 'password', 'admin')).output;
  expect(await refusalOf(`${url}?sslmode=require`)).toContain('?sslmode=verify-full&sslrootcert=');
  expect(await refusalOf(url)).toContain('end the address with ?sslmode=verify-full');

  const settings = {
    ...cluster.store.settings,
    DATABASE_URL: `${url}?sslmode=verify-full&sslrootcert=${folder}/ca.pem`,
    BACKUP_TO: 's3://parkota/every night',
    BACKUP_RECIPIENT: await identityToRecipient(await generateX25519Identity()),
  };
  const [one, other] = await Promise.all([1, 2].map(() => startSite(settings, { only: 'api' }).then(keep)));
  const backups = async () => (await one.api('/api/server')).backups;
  await expect.poll(backups, { timeout: 30_000 }).toMatchObject([{ state: 'whole' }]);
  const [{ name, problem }] = await backups();
  expect([problem, (await cluster.store.keys()).filter((key) => key.startsWith('every'))]).toEqual([
    null,
    [`every night/${name}`],
  ]);

  const holder = new pg.Client(direct.href);
  await holder.connect();
  keep({ close: () => holder.end() });
  await other.halt();
  await holder.query(`begin; lock table enquiries; select pg_advisory_xact_lock(hashtext('start'))`);
  const status = post(`${one.url}/api/enquiries`, newPerson()).then((answer) => answer.status);
  const again = parkota(['start', '--only', 'api'], {
    env: { ...other.env, DATABASE_URL: `${url}?sslmode=no-verify` },
  });
  keep({ close: () => again.child.kill('SIGKILL') && again.exited });
  await again.printed('Waiting for another Parkota');
  // Longer than a dead connection is waited for.
  expect(await Promise.race([status, sleep(6500, 'still waiting')])).toBe('still waiting');
  await holder.query('commit');
  expect(await status).toBe(201);
  await again.printed('is running at');
  expect(await backups()).toHaveLength(1);
  const locks = `select from pg_locks where locktype = 'advisory' and database = (select oid from pg_database where datname = current_database())`;
  await expect.poll(async () => (await holder.query(locks)).rowCount).toBe(0);
});
