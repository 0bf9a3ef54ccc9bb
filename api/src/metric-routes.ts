import { setTimeout as pause } from 'node:timers/promises';
import { Gauge, Registry } from 'prom-client';
import type { Routes } from './platform/context';
import { isSameSecret } from './platform/same-secret';
import type { Storage } from './platform/storage/storage';
import { readHistory } from './backup/automatic/history';
import { JOBS } from './jobs';
import { freeBytes } from './operator/findings';

/** Asks for a key that need not exist. A scrape does not wait long. */
function isAnswering(storage: Storage): Promise<boolean> {
  const answered = storage.get('probe').then(
    (content) => (content?.destroy(), true),
    () => false,
  );
  return Promise.race([answered, pause(3000, false, { ref: false })]);
}

export const metricRoutes: Routes = async (app, { config: { metricsToken, dataFolder }, db, storage }) => {
  const registry = new Registry();
  const registers = [registry];
  const isUp = new Gauge({ name: 'parkota_database_up', help: '1 while the database answers', registers });
  const isStoreUp = new Gauge({
    name: 'parkota_store_up',
    help: '1 while the file store answers',
    registers,
  });
  const free = new Gauge({
    name: 'parkota_disk_free_bytes',
    help: "Room on the data folder's disk",
    registers,
  });
  const backedUpAt = new Gauge({
    name: 'parkota_last_backup_timestamp_seconds',
    help: 'When the last whole nightly backup began; 0 if none has',
    registers,
  });
  const waiting = new Gauge({
    name: 'parkota_jobs_waiting',
    help: 'Jobs in the queue',
    labelNames: ['job'],
    registers,
  });

  app.get(
    '/api/metrics',
    {
      config: {
        admits: async ({ headers }) =>
          metricsToken !== undefined && isSameSecret(headers.authorization ?? '', `Bearer ${metricsToken}`),
      },
      schema: {
        summary: "The API's Prometheus metrics, also for METRICS_TOKEN. /_parkota/metrics adds the shell's",
      },
    },
    async (_, reply) => {
      const queues = await db
        .selectFrom('jobs')
        .select((eb) => ['name', eb.fn.countAll<number>().as('count')])
        .where('heldUntil', 'is', null)
        .groupBy('name')
        .execute()
        .catch(() => undefined);
      isUp.set(queues ? 1 : 0);
      isStoreUp.set((await isAnswering(storage)) ? 1 : 0);
      free.set(await freeBytes(dataFolder).catch(() => NaN));
      const lastWhole = queues && (await readHistory(db)).lastWhole;
      if (lastWhole) backedUpAt.set(Date.parse(lastWhole.beganAt) / 1000);
      waiting.reset();
      for (const { name } of queues ? JOBS : []) {
        waiting.set({ job: name }, queues?.find((row) => row.name === name)?.count ?? 0);
      }
      return reply.type(registry.contentType).send(await registry.metrics());
    },
  );
};
