import { sql } from 'kysely';
import { JOBS } from '../jobs';

export function failedWorkOf(api) {
  /** Moves the queue's clock on, and runs what is then due. */
  async function letTimePass(span) {
    await sql`update jobs set run_at = run_at - ${span}::interval, failing_since = failing_since - ${span}::interval`.execute(
      api.db,
    );
    await api.runJobs();
  }
  return {
    letTimePass,
    keepFailing: async () => {
      for (let round = 0; round < 5; round++) await letTimePass('5 minutes');
    },
    failedWork: async () => (await api.owner.get('/api/failed-work')).json().items,
    /** The titles of the owner's notices, after the minute's look for failed work. */
    told: async () => {
      await JOBS.find(({ name }) => name === 'tell-of-failed-work').run(api.context, {});
      return (await api.owner.get('/api/notices')).json().items.map(({ title }) => title);
    },
  };
}
