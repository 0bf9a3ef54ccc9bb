// A real Postgres server of a test's own, on loopback, from the programs that this machine has.
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { chownSync, existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import pg from 'pg';
import { findProgram } from './programs';
import { freePort, temporaryFolder } from './site';

/** Postgres refuses to run as root. */
export function serverUser() {
  const idOf = (flag) => Number(execFileSync('id', [flag, 'nobody']));
  return process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : undefined;
}

export async function startPostgres() {
  const initdb = findProgram('initdb');
  if (!initdb) throw new Error("Postgres's initdb was not found. Install the postgresql package.");
  const [folder, port, user] = [await temporaryFolder(), await freePort(), serverUser()];
  if (user) chownSync(folder, user.uid, user.gid);
  const run = (name, ...args) =>
    execFileSync(join(dirname(initdb), name), ['-D', folder, ...args], { ...user, cwd: folder });

  run('initdb', '--username=parkota', '--auth=trust', '--encoding=UTF8', '--locale=C.UTF-8', '--no-sync');
  const postgres = {
    url: `postgres://parkota@127.0.0.1:${port}/postgres`,
    /** `-F` does not sync: what a stopped server wrote is still in the system's cache. */
    start: () =>
      run('pg_ctl', 'start', '--wait', '-l', 'log', '-o', `-p ${port} -h 127.0.0.1 -k ${folder} -F`),
    /** As in a crash: connections are cut, and nothing is written on the way out. */
    stop: () => run('pg_ctl', 'stop', '--wait', '--mode=immediate'),
    /** Adds an empty database, and returns its address. */
    async newDatabase() {
      const [client, name] = [new pg.Client(postgres.url), `site_${randomUUID().slice(0, 8)}`];
      await client.connect();
      await client.query(`create database ${name}`).finally(() => client.end());
      return postgres.url.replace(/postgres$/, name);
    },
    async close() {
      if (existsSync(join(folder, 'postmaster.pid'))) postgres.stop();
      await rm(folder, { recursive: true });
    },
  };
  postgres.start();
  return postgres;
}
