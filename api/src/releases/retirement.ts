// Which releases this Parkota no longer runs. It is never stored, so it follows the builds that came with the last start.
import { DOCUMENTS_CONTRACT, type Manifest } from '@parkota/contract/release';
import { sql } from 'kysely';
import type { Db } from '../platform/db/schema';
import { HttpError } from '../platform/http/errors';

/** What a release was built for. */
export type BuildTarget = Pick<Manifest, 'section' | 'contract' | 'apiVersion'>;

/** For a query on `releases`, which it spares from reading every route of every manifest. */
export const buildTarget = sql<BuildTarget>`jsonb_strip_nulls(jsonb_build_object(
  'section', releases.section, 'contract', manifest -> 'contract', 'apiVersion', manifest -> 'apiVersion'
))`.as('builtFor');

/** Came with some version of Parkota, or has been live. What a team has only previewed says nothing of the site. */
export const isProven = sql<boolean>`(releases.is_bundled or releases.created_by is null or exists (
  select from release_steps step where (step.section, step.version) = (releases.section, releases.version)
))`;

/** Gives the reason why a release cannot be made live, if there is one. */
export type Retirement = (release: BuildTarget) => string | undefined;

export async function readRetirement(db: Db): Promise<Retirement> {
  const bundled = await db.selectFrom('releases').select(buildTarget).where('isBundled', '=', true).execute();
  const withKinds = await db
    .selectFrom('releases')
    .select('section')
    .distinct()
    .where('kinds', '!=', '[]')
    .where(isProven)
    .execute();

  return ({ section, contract, apiVersion = 0 }) => {
    const current = bundled.find(({ builtFor }) => builtFor.section === section)?.builtFor.apiVersion;
    if (current && apiVersion < current) {
      return "Its admin was built for an earlier API, and would not work with this one. Its team can bring their changes into this Parkota's source, and deploy that.";
    }
    if (current && apiVersion > current) return 'Its admin was built for a later API. Upgrade Parkota first.';
    if (contract < DOCUMENTS_CONTRACT && withKinds.some((other) => other.section === section)) {
      return "It was built before pages could be edited, and would not show the owner's edits. Its team can bring their changes into the section's present source, and deploy that.";
    }
    return undefined;
  };
}

export async function refuseRetired(db: Db, version: string, builtFor: BuildTarget): Promise<void> {
  const reason = (await readRetirement(db))(builtFor);
  if (!reason) return;
  throw new HttpError(409, `The release ${version} of "${builtFor.section}" cannot be used. ${reason}`);
}
