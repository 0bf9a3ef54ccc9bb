import { createHash, timingSafeEqual } from 'node:crypto';
import { Gauge, Registry } from 'prom-client';
import type { Routes } from './platform/context';
import { JOBS } from './jobs';

const digest = (text = ''): Buffer => createHash('sha256').update(text).digest();

export const metricRoutes: Routes = async (app, { config: { metricsToken }, db }) => {
  const registry = new Registry();
  const registers = [registry];
  const isUp = new Gauge({ name: 'parkota_database_up', help: '1 while the database answers', registers });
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
          metricsToken !== undefined &&
          timingSafeEqual(digest(headers.authorization), digest(`Bearer ${metricsToken}`)),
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
      waiting.reset();
      for (const { name } of queues ? JOBS : []) {
        waiting.set({ job: name }, queues?.find((row) => row.name === name)?.count ?? 0);
      }
      return reply.type(registry.contentType).send(await registry.metrics());
    },
  );
};
