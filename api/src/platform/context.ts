import type { FastifyPluginAsyncZod } from 'fastify-type-provider-zod';
import type { ApiConfig } from './config';
import type { Pool } from './db/pool';
import type { Db } from './db/schema';
import type { Outbox } from './outbox/outbox';
import type { Jobs } from './jobs/jobs';
import type { Storage } from './storage/storage';

/** What every feature works with. */
export interface Context {
  config: ApiConfig;
  db: Db;
  /** The same database, for storing an enquiry: on the embedded one's single connection, it goes first. */
  urgentDb: Db;
  /** The same database, for long work in short steps: it lets everyone else go first. */
  lowPriorityDb: Db;
  /** What lies under those three. Only a backup needs it. */
  pool: Pool;
  outbox: Outbox;
  jobs: Jobs;
  storage: Storage;
}

/** A feature's routes, as a Fastify plugin. */
export type Routes = FastifyPluginAsyncZod<Context>;
