// Enquiries a second on a Postgres server, beside a bare INSERT.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startPostgres } from '../support/postgres';
import { freePort, ROOT, run, startSite } from '../support/site';
import { inTurns, mapValues, median, round, spread, times } from './figures';
import { post, runLoad } from './load';
import { cpuMs } from './processes';
import { personNumber } from './seed-leads';
import { runSql } from './sql';

const ROUNDS = 9;
/** Node takes some 8,000 enquiries to compile all that they run. */
const WARM_UPS = 7;
const SECONDS = 1.5;
const BARE = 'Bare Fastify, one INSERT';

interface Server {
  port: number;
  database: string;
  process: ReturnType<typeof run>;
  /** Each must end with a row for every answer. */
  tables: string[];
  close(): Promise<unknown>;
}

let people = 0;

/** A new person each time, with all that a browser sends. */
const nextEnquiry = () =>
  post('/api/enquiries', {
    form: 'hero',
    ...personNumber(++people),
    message: 'Is there a weekend batch, and what are the fees?',
    topic: 'SOC Analyst',
    interests: 'soc-analyst',
    page: '/',
    landingPage: '/?utm_source=google',
    utm_source: 'google',
    noticeVersion: '2026-12',
    key: randomUUID(),
  });

async function startBare(database: string): Promise<Server> {
  const port = await freePort();
  const bare = run(process.execPath, ['--import', 'tsx', join(import.meta.dirname, 'bare-insert.ts')], {
    cwd: ROOT,
    env: { DATABASE_URL: database, PORT: String(port) },
  });
  await bare.printed('is running at');
  const close = () => {
    bare.child.kill();
    return bare.exited;
  };
  return { port, database, process: bare, tables: ['enquiries'], close };
}

async function startParkota(database: string, only: string, webhook?: string): Promise<Server> {
  const channel = webhook && { WEBHOOK_URL: webhook, WEBHOOK_SECRET: 'a shared secret' };
  const site = await startSite({ DATABASE_URL: database, ...channel }, { only });
  // It logs every enquiry, as it would in use. Keeping those lines here would slow the load.
  site.process.child.stdout.removeAllListeners('data').resume();
  const queued = webhook ? ['deliveries', "jobs where name = 'deliver-webhook'"] : [];
  return {
    port: Number(site.env.PORT),
    database,
    process: site.process,
    tables: ['enquiries', 'leads', ...queued],
    close: () => site.close(),
  };
}

/** They follow the answers, and count in this server's CPU. They must not run in another's turn. */
async function awaitReactions(database: string) {
  while ((await runSql(database, 'select from outbox limit 1')).length > 0) await sleep(50);
}

async function checkStored(name: string, { database, tables }: Server, answers: number) {
  for (const table of tables) {
    const [{ count }] = await runSql(database, `select count(*)::integer from ${table}`);
    if (count !== answers)
      throw new Error(`${name} gave ${answers} answers, but ${table} has ${count} rows.`);
  }
}

export async function benchEnquiries() {
  const postgres = await startPostgres();
  // It never answers, so the jobs stay queued: sending them would go on into the other servers' turns.
  const receiver = createServer().listen(0, '127.0.0.1');
  const servers: Record<string, Server> = {};
  try {
    await once(receiver, 'listening');
    const webhook = `http://127.0.0.1:${Object(receiver.address()).port}`;
    servers[BARE] = await startBare(await postgres.newDatabase());
    servers['The API alone'] = await startParkota(await postgres.newDatabase(), 'api');
    servers['The whole site'] = await startParkota(await postgres.newDatabase(), '');
    servers['The API, queuing a webhook'] = await startParkota(await postgres.newDatabase(), 'api', webhook);

    const answered = mapValues(servers, () => 0);
    const rounds = await inTurns(
      ROUNDS,
      mapValues(servers, ({ port, database, process: { child } }, name) => async () => {
        const before = cpuMs(child.pid);
        const { answers, perSecond } = await runLoad({ port, next: nextEnquiry, seconds: SECONDS });
        answered[name] += answers;
        if (name !== BARE) await awaitReactions(database);
        return { perSecond, cpu: (cpuMs(child.pid) - before) / answers };
      }),
      WARM_UPS,
    );
    for (const [name, server] of Object.entries(servers)) await checkStored(name, server, answered[name]);

    const rates = (all) => all.map(({ perSecond }) => perSecond);
    return {
      'Enquiries, on Postgres': mapValues(rounds, (all) => ({
        'A second': spread(rates(all)),
        'Times bare': times(rates(all), rates(rounds[BARE])),
        "Node's CPU for each, ms": round(median(all.map(({ cpu }) => cpu))),
      })),
    };
  } finally {
    for (const server of Object.values(servers)) await server.close();
    receiver.close();
    await postgres.close();
  }
}
