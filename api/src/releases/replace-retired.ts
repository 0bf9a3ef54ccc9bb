import { changeSite } from '../content/documents/addresses';
import { listLive } from '../content/documents/live-kinds';
import { tellOwner } from '../messages/tell-owner';
import type { Context } from '../platform/context';
import { tellOfDropped } from './checks/dropped-fields';
import { findMisfitAtStart, HEALER, makeLive } from './live';
import { buildTarget, isProven, readRetirement, type Retirement } from './retirement';
import { pauseReason } from './trust';

/** The version that is live now, or else what is in the way of each that was tried. */
type Outcome = { version: string } | { faults: string[] };

/** Tries the bundled release, and then those with kinds that the section had before, as a team's own section has. */
async function makeSuccessorLive(
  { config, db, jobs }: Pick<Context, 'config' | 'db' | 'jobs'>,
  section: string,
  whyRetired: Retirement,
): Promise<Outcome> {
  const candidates = await db
    .selectFrom('releases')
    .select(['version', 'isBundled', 'isTrusted', buildTarget])
    .where('section', '=', section)
    .where((eb) => eb('isBundled', '=', true).or('kinds', '!=', '[]'))
    .where(isProven)
    .orderBy('isBundled', 'desc')
    .orderBy('lastUsedAt', 'desc')
    .execute();
  const faults: string[] = [];
  for (const { version, isBundled, isTrusted } of candidates.filter(
    ({ builtFor }) => !whyRetired(builtFor),
  )) {
    const name = { section, version };
    const fault = pauseReason(config, { section, isTrusted }) ?? (await findMisfitAtStart(db, name));
    if (!fault) {
      await tellOfDropped({ db, jobs }, name);
      await (isBundled ? makeLive(db, name, 'bundle', null) : makeLive(db, name, 'promote', HEALER));
      return { version };
    }
    faults.push(`${version} could not be made live. ${fault}`);
  }
  return { faults };
}

function describe(section: string, outcome: Outcome): { title: string; lines: string[] } {
  if ('version' in outcome) {
    const line = `The release ${outcome.version} is live in its place. It lacks any change that only the retired one had. No content or lead has changed.`;
    return { title: `The upgrade replaced the release of "${section}"`, lines: [line] };
  }
  const line =
    'It is still live, because nothing could take its place. Put this right, and then promote a newer release under Releases:';
  return { title: `The section "${section}" needs a newer release`, lines: [line, ...outcome.faults] };
}

/** A retired release that nothing can replace stays live, since that is better than no pages or no admin. */
export function replaceRetiredReleases({ config, db, jobs }: Context): Promise<void> {
  return changeSite(db, async (transaction) => {
    const whyRetired = await readRetirement(transaction);
    for (const { section, version, manifest, deployed } of await listLive(transaction)) {
      const reason = whyRetired(manifest);
      if (!reason) continue;
      const outcome = await makeSuccessorLive({ config, db: transaction, jobs }, section, whyRetired);
      const isReplaced = 'version' in outcome;
      // Every upgrade replaces the builds that came with the one before, and that is no news.
      if (isReplaced && !deployed) continue;
      const { title, lines } = describe(section, outcome);
      await tellOwner(transaction, jobs, {
        key: `retired:${section}:${version}:${isReplaced ? 'replaced' : 'stays'}`,
        title,
        text: [`The release ${version} of "${section}" is retired. ${reason}`, ...lines].join('\n\n'),
        path: '/admin/releases',
        isTrouble: true,
      });
    }
  });
}
