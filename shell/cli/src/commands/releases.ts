import type { StoredRelease } from '@parkota/api-contract';
import { connect, remoteCommand, type RemoteOptions } from '../remote/remote';
import { sectionArgument } from '../remote/section-argument';
import { columns, timeWords } from '../remote/format-output';

function stateOf({ live, hidesEdits, rollbackTarget, wentLive }: StoredRelease): string {
  if (live) return hidesEdits ? "live (the owner's edits are kept but not shown)" : 'live';
  if (rollbackTarget) return 'previous';
  return wentLive ? 'earlier' : 'preview';
}

async function listReleases(only: string | undefined, options: RemoteOptions): Promise<void> {
  const remote = connect(options);
  const releases = await remote.call<StoredRelease[]>(only ? `/api/releases/${only}` : '/api/releases');
  const rows = releases.map((release) => [
    release.section,
    release.version,
    stateOf(release),
    timeWords(release.createdAt),
    release.createdBy ?? 'came with Parkota',
  ]);
  remote.report(
    releases.map(({ section, version, live, createdAt }) => ({ section, version, live, createdAt })),
    rows.length > 0
      ? columns([['SECTION', 'VERSION', 'STATE', 'UPLOADED', 'BY'], ...rows])
      : 'There is no release yet.',
  );
}

export const releasesCommand = remoteCommand('releases')
  .description('show what is live, and the history')
  .addArgument(sectionArgument().argOptional())
  .action(listReleases);
