import type { FastifyPluginAsyncZod } from 'fastify-type-provider-zod';
import type { ApiConfig } from './config';
import type { Db } from './db/schema';
import type { Dispatcher } from './events/dispatcher';
import type { Jobs } from './jobs/jobs';
import type { Storage } from './storage/storage';

/** What every feature works with. */
export interface Context {
  config: ApiConfig;
  db: Db;
  events: Dispatcher;
  jobs: Jobs;
  storage: Storage;
}

/** A feature's routes, as a Fastify plugin. */
export type Routes = FastifyPluginAsyncZod<Context>;
