import { sql } from 'kysely';
import type { Context } from '../../../platform/context';
import type { Db } from '../../../platform/db/schema';
import type { Job } from '../../../platform/jobs/job';
import { listDocuments, titleOf } from '../../documents/read-documents';
import { ITEM_TABLES } from '../../publishing/tables';
import { indexSource, partsOf, WHOLE_SITE } from './index-source';

/** A run is short, because a server that is stopping waits for it. */
const RUN_MS = 1000;

export async function hasChanges(db: Db): Promise<boolean> {
  return (await newestChange(db)) !== undefined;
}

/** Newest first, so that what the owner has just published never waits behind an import. */
function newestChange(db: Db): Promise<{ source: string } | undefined> {
  return db.selectFrom('searchChanges').select('source').orderBy('id', 'desc').limit(1).executeTakeFirst();
}

async function titleOfSource(db: Db, source: string): Promise<string | undefined> {
  const { type, id } = partsOf(source);
  if (type === 'documents') return (await listDocuments(db, sql`name = ${id}`)).map(titleOf)[0];
  const table = type === 'lists' ? 'listItems' : ITEM_TABLES.find((name) => name === type);
  if (!table) return undefined;
  return (await db.selectFrom(table).select('title').where('id', '=', Number(id)).executeTakeFirst())?.title;
}

/** A page that failed has a run of its own, which holds up no other and which the owner sees under Failed work. */
const indexAgain: Job<{ source: string }> = {
  name: 'index-again',
  title: 'Adding a page to the site’s search',
  ifCancelled: 'The page stays on the site, but the site’s search does not find it until you next change it.',
  describe: async (db, { source }) => ({ subject: await titleOfSource(db, source) }),
  async run({ lowPriorityDb: db }, { source }) {
    const failures: unknown[] = [];
    await db.insertInto('searchChanges').values({ source, hides: false }).execute();
    await indexSource(db, source, (error) => void failures.push(error));
    if (failures.length > 0) throw failures[0];
  },
};

/** Once for a page, although every night and every deploy try it afresh. */
async function indexLater({ lowPriorityDb: db, jobs }: Context, source: string): Promise<void> {
  const queued = await db
    .selectFrom('jobs')
    .select('id')
    .where('name', '=', indexAgain.name)
    .where(sql`data ->> 'source'`, '=', source)
    .executeTakeFirst();
  if (!queued) await jobs.enqueue(db, indexAgain, { source });
}

/** The SQL function `note_search_change` queues it, by its name. */
const indexSearch: Job = {
  name: 'index-search',
  title: 'Keeping the site’s search up to date',
  ifCancelled: 'The site’s search catches up after the next change, or tonight.',
  async run(context) {
    const { lowPriorityDb: db, jobs } = context;
    const end = performance.now() + RUN_MS;
    for (let change = await newestChange(db); change; change = await newestChange(db)) {
      if (performance.now() > end) return jobs.enqueue(db, indexSearch, {});
      const { source } = change;
      await indexSource(db, source, () => indexLater(context, source));
    }
  },
};

const reviewSearch: Job = {
  name: 'review-search',
  title: 'Checking the site’s search',
  dailyAt: 4,
  async run({ config, lowPriorityDb: db }) {
    // A server that was upgraded in place may stem some words differently.
    if (config.databaseUrl)
      await sql`update search_words set word = word where stem <> search_stem(word)`.execute(db);
    await sql`select note_search_change(${WHOLE_SITE}, false)`.execute(db);
  },
};

export const SEARCH_JOBS: Job[] = [indexSearch, indexAgain, reviewSearch];
