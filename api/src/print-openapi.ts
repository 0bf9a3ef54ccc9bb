// Prints the OpenAPI document without a database or a port. The admin's client takes its types from it.
import { tmpdir } from 'node:os';
import { buildApp } from './app';
import type { ApiConfig } from './platform/config';
import type { Context } from './platform/context';
import { createDb } from './platform/db/database';
import type { Pool } from './platform/db/pool';
import { createOutbox } from './platform/outbox/outbox';
import { createJobs } from './platform/jobs/jobs';
import { openStorage } from './platform/storage/open-storage';

const config: ApiConfig = {
  siteUrl: 'http://localhost',
  dataFolder: tmpdir(),
  admin: { username: 'nobody' },
  jwtSecret: 'signs nothing',
  emailjs: null,
  trustProxy: [],
  rateLimits: false,
};
const pool: Pool = {
  connect: () => Promise.reject(new Error('A route may use the database only once it is called.')),
  end: () => Promise.resolve(),
};

const context: Context = {
  config,
  db: createDb(pool),
  urgentDb: createDb(pool, 'urgent'),
  lowPriorityDb: createDb(pool, 'low'),
  pool,
  outbox: createOutbox(() => context, []),
  jobs: createJobs(),
  storage: openStorage(config),
};
const app = await buildApp(context);
process.stdout.write(JSON.stringify(app.swagger()), () => process.exit());
