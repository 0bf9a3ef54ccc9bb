// Every way in which visitors come to get a team's release passes through here. A rollback does not: it always succeeds.
import type { DeployToken, ReleaseName, ReleaseReview, Waiver } from '@parkota/api-contract';
import type { Kind } from '@parkota/contract/documents';
import { recordAudit } from '../../platform/audit/audit';
import type { Context } from '../../platform/context';
import type { Db } from '../../platform/db/schema';
import { HttpError } from '../../platform/http/errors';
import { browserObjection } from './browser';
import { budgetObjection, readBudget } from './budget';
import { dropObjection } from './dropped-fields';
import { storedPageScripts, type PageScripts } from './page-scripts';

type Site = Pick<Context, 'config' | 'db' | 'storage'>;

export interface Candidate extends ReleaseName {
  kinds: Kind[];
  /** Of an upload. Those of a stored release are looked up. */
  pageScripts?: PageScripts;
}

/** Compares a release with the live one. To act on the answer, call it inside `changeSite`. */
export async function reviewRelease(site: Site, candidate: Candidate): Promise<ReleaseReview> {
  const { config, db } = site;
  const { section, version, kinds } = candidate;
  const live = await db
    .selectFrom('liveReleases')
    .selectAll()
    .where('section', '=', section)
    .executeTakeFirst();
  const { shellScriptBytes = 0 } = config;
  const before = new Map(live ? await storedPageScripts(site, live) : []);
  const weights = (candidate.pageScripts ?? (await storedPageScripts(site, candidate))).map(
    ([page, bytes]) => {
      const earlier = before.get(page);
      return {
        page,
        bytes: bytes + shellScriptBytes,
        before: earlier === undefined ? null : earlier + shellScriptBytes,
      };
    },
  );
  const budgetBytes = (await readBudget(db)).kilobytes * 1024;
  if (live?.version === version) return { weights, budgetBytes, objections: [] };

  const found: [Waiver, string | undefined][] = [
    ['dropFields', await dropObjection(db, section, kinds)],
    ['overBudget', budgetObjection(weights, budgetBytes)],
    ['failedInBrowser', await browserObjection(db, candidate)],
  ];
  const objections = found.flatMap(([waiver, message]) => (message ? { waiver, message } : []));
  return { weights, budgetBytes, objections };
}

export function refusePreviewOnly(token: DeployToken | undefined): void {
  if (!token?.previewOnly) return;
  throw new HttpError(
    403,
    'This deploy token is for previews only, so it cannot change what visitors get. Use --preview or --dry-run.',
  );
}

/** Refuses a release for each objection that is not waived, and names them in the error's `fields`. */
export async function admitRelease(
  site: Site,
  candidate: Candidate,
  waived: Waiver[] = [],
): Promise<ReleaseReview> {
  const review = await reviewRelease(site, candidate);
  const standing = review.objections.filter(({ waiver }) => !waived.includes(waiver));
  if (standing.length === 0) return review;
  const title = `The release ${candidate.version} of "${candidate.section}" was refused, and the site is unchanged:`;
  throw new HttpError(
    409,
    [title, ...standing.map(({ message }) => `- ${message}`)].join('\n'),
    Object.fromEntries(standing.map(({ waiver, message }) => [waiver, message])),
  );
}

/** So that the owner can see who let a release through, and what it was refused for. */
export async function recordWaivers(
  db: Db,
  by: string,
  { section, version }: ReleaseName,
  { objections }: ReleaseReview,
): Promise<void> {
  for (const { message } of objections)
    await recordAudit(db, { username: by }, 'waived-check', `${section} ${version}: ${message}`);
}
