import type { FastifyBaseLogger, FastifyInstance } from 'fastify';
import { buildApp } from './app';
import { backUpBeforeUpgrade, recordUpgradeBackup } from './backup/automatic/before-upgrade';
import { replaceLostArchives } from './backup/replace-lost-archives';
import type { FirstAccount } from './people/accounts';
import { endLoginsIfAdminMoved } from './people/admin-address';
import type { ApiConfig } from './platform/config';
import type { Context } from './platform/context';
import { createDb } from './platform/db/database';
import { migrate } from './migrations/migrate';
import type { Pool } from './platform/db/pool';
import { withStartLock } from './platform/db/start-lock';
import { readSettings } from './content/site/settings';
import { setUpNewSite } from './first-start';
import { createOutbox } from './platform/outbox/outbox';
import { REACTIONS } from './reactions';
import { createJobs } from './platform/jobs/jobs';
import { JOBS } from './jobs';
import { openRunner, type Runner } from './platform/jobs/runner';
import { createOperator } from './operator/operator';
import { answerCalls } from './operator/over-socket';
import { adoptBundledReleases } from './releases/bundled-releases';
import { tellOfPausedTokens } from './releases/paused-tokens';
import { openStorage } from './platform/storage/open-storage';

export interface StartOptions {
  config: ApiConfig;
  /** The API owns it from here on, and ends it when it closes. */
  pool: Pool;
  /** The archives of the sections that came with Parkota. */
  bundledReleases: string[];
  log?: FastifyBaseLogger;
  /** False leaves jobs in the queue until `runner.runDue()` is called. */
  watchJobs?: boolean;
  /** Called as soon as the first account is committed, so that a later failure cannot swallow its password. */
  onFirstAccount?: (account: FirstAccount) => void;
}

export interface Api {
  /** Ready, but not yet listening. */
  app: FastifyInstance;
  context: Context;
  runner: Runner;
  close(): Promise<void>;
}

export async function startApi({
  config,
  pool,
  bundledReleases,
  log,
  watchJobs = true,
  onFirstAccount,
}: StartOptions): Promise<Api> {
  const context: Context = {
    config,
    db: createDb(pool),
    urgentDb: createDb(pool, 'urgent'),
    lowPriorityDb: createDb(pool, 'low'),
    pool,
    outbox: createOutbox(() => context, REACTIONS, log),
    jobs: createJobs(),
    storage: openStorage(config),
  };

  async function setUp(): Promise<Runner> {
    const backup = await backUpBeforeUpgrade(context);
    await migrate(context.db);
    if (backup) await recordUpgradeBackup(context, backup);
    const firstAccount = await setUpNewSite(context);
    if (firstAccount) onFirstAccount?.(firstAccount);
    await adoptBundledReleases(context, bundledReleases, log);
    // A store that is down must not keep the site from taking enquiries.
    await replaceLostArchives(context, bundledReleases).catch((error: unknown) =>
      log?.warn(`Could not check the stored releases: ${String(error)}`),
    );
    await endLoginsIfAdminMoved(context);
    await tellOfPausedTokens(context);
    return openRunner(context, JOBS, async () => (await readSettings(context.db)).timeZone, log);
  }

  try {
    // Replicas take turns, so that one sets a new site up. The embedded database has no replicas.
    const runner = await (config.databaseUrl ? withStartLock(pool, setUp) : setUp());
    const app = await buildApp(context, log);
    pool.lock?.onCall(answerCalls(createOperator(config, pool)));
    if (watchJobs) runner.watch();
    if (watchJobs) context.outbox.watch();
    return {
      app,
      context,
      runner,
      async close() {
        await app.close();
        await context.outbox.stop();
        await runner.stop();
        await pool.end();
      },
    };
  } catch (error) {
    await pool.end();
    throw error;
  }
}
