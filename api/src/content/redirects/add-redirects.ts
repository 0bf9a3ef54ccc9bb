import { newRedirect, type NewRedirect, type Redirect, type RedirectRequest } from '@parkota/api-contract';
import { setImmediate } from 'node:timers/promises';
import type { Context } from '../../platform/context';
import { HttpError, parse } from '../../platform/http/errors';
import { changeSite } from '../documents/addresses';
import { DOCUMENTS } from '../documents/tables';
import { moveItem } from '../publishing/bin';
import { DeadEnd, planRedirect } from './plan-redirects';
import { readSiteAddresses, type SiteAddresses } from './site-addresses';
import { tidyRedirect } from './tidy-redirect';

/** Added, there already, or why it is refused. */
export type Outcome = 'added' | 'skipped' | HttpError;

/** A line may lead to the old address of a later one, and that to a later one still. */
const MOST_ROUNDS = 5;

export const noSuchRedirect = (): HttpError => new HttpError(404, 'Redirect not found.');

export function addRedirect({ db, config }: Context, given: RedirectRequest): Promise<Redirect> {
  const redirect = tidyRedirect(given, config.siteUrl);
  return changeSite(db, async (transaction) => {
    const draft = given.replacesDraft && (await readSiteAddresses(transaction)).draftAt(redirect.from);
    if (draft) await moveItem(transaction, DOCUMENTS, draft.record.rowId, 'bin');
    planRedirect(await readSiteAddresses(transaction), redirect);
    return transaction.insertInto('redirects').values(redirect).returningAll().executeTakeFirstOrThrow();
  });
}

export function changeRedirect({ db, config }: Context, id: number, to: string): Promise<Redirect> {
  return changeSite(db, async (transaction) => {
    const old = await transaction
      .deleteFrom('redirects')
      .where('id', '=', id)
      .returning('from')
      .executeTakeFirst();
    if (!old) throw noSuchRedirect();
    const redirect = planRedirect(
      await readSiteAddresses(transaction),
      tidyRedirect({ ...old, to }, config.siteUrl),
    );
    return transaction
      .insertInto('redirects')
      .values({ id, ...redirect })
      .returningAll()
      .executeTakeFirstOrThrow();
  });
}

/** Adds those that can be had. Gives what became of each, and the site's addresses with them. */
export function addRedirects(
  { db, config }: Context,
  wanted: NewRedirect[],
  { isDryRun = false, isAhead = false } = {},
): Promise<{ outcomes: Outcome[]; site: SiteAddresses }> {
  return changeSite(db, async (transaction) => {
    const site = await readSiteAddresses(transaction);
    const rows: NewRedirect[] = [];
    const outcomes: Outcome[] = [];

    function add(given: NewRedirect): Outcome {
      try {
        const redirect = tidyRedirect(parse(newRedirect, given), config.siteUrl);
        if (site.redirects.get(redirect.from) === redirect.to) return 'skipped';
        rows.push(planRedirect(site, redirect, isAhead));
        return 'added';
      } catch (error) {
        if (error instanceof HttpError) return error;
        throw error;
      }
    }

    for (let round = 0, before = -1; round < MOST_ROUNDS && rows.length > before; round++) {
      before = rows.length;
      for (const [index, given] of wanted.entries()) {
        if (round === 0 || outcomes[index] instanceof DeadEnd) outcomes[index] = add(given);
        if (index % 200 === 0) await setImmediate();
      }
    }
    if (rows.length > 0 && !isDryRun) await transaction.insertInto('redirects').values(rows).execute();
    return { outcomes, site };
  });
}
