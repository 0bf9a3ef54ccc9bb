// Two sites on one Postgres server, the second with ten times the data of the first.
import { startPostgres } from '../support/postgres';
import { startSite, type Site } from '../support/site';
import { inTurns, spread, times } from './figures';
import { AS_STARTED } from './processes';
import { runSql } from './sql';

const ROUNDS = 41;

export type SitesBySize = Record<string, Site>;

export async function withSitesOf<Result>(
  sizes: number[],
  seed: (size: number) => string,
  measure: (sites: SitesBySize) => Promise<Result>,
) {
  const postgres = await startPostgres();
  const sites: SitesBySize = {};
  try {
    for (const size of sizes) {
      const database = await postgres.newDatabase();
      const site = (sites[size.toLocaleString('en-US')] = await startSite({
        DATABASE_URL: database,
        ...AS_STARTED,
      }));
      await runSql(database, seed(size));
      await site.indexed();
      // What use and autovacuum do for a site that has grown over the years.
      await site.api('/api/leads');
      for (const upkeep of ['vacuum full lead_tallies', 'vacuum analyze']) await runSql(database, upkeep);
    }
    return await measure(sites);
  } finally {
    for (const site of Object.values(sites)) await site.close();
    await postgres.close();
  }
}

export async function timed(work: () => Promise<unknown>) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** A row of a table: what `measure` gives on each site, and the larger over the smaller. */
export async function compareSizes(
  sites: SitesBySize,
  measure: (site: Site) => Promise<number>,
  rounds = ROUNDS,
) {
  const turns = Object.entries(sites).map(([size, site]) => [size, () => measure(site)]);
  const [[fewer, small], [more, large]] = Object.entries(
    await inTurns<number>(rounds, Object.fromEntries(turns)),
  );
  return { [fewer]: spread(small), [more]: spread(large), Times: times(large, small) };
}
