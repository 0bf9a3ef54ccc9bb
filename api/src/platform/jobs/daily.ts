import { createHash } from 'node:crypto';
import { dayOf } from '@parkota/api-contract/rules/days';
import type { Context } from '../context';
import type { Job } from './job';

/** A run's id is made of its name and its day, so however many replicas ask, however often, there is one. */
export async function enqueueDailyJobs(
  { db, jobs }: Context,
  all: Job[],
  now: Date,
  timeZone: string,
): Promise<void> {
  const day = dayOf(now, timeZone);
  const hour = Number(now.toLocaleString('en', { timeZone, hour: 'numeric', hourCycle: 'h23' }));
  for (const job of all) {
    if (job.dailyAt === undefined || hour < job.dailyAt) continue;
    const id = createHash('sha256').update(`${job.name} ${day}`).digest('hex').slice(0, 32);
    await jobs.enqueue(db, job, {}, id);
  }
}
