import type { StoredRelease } from '@parkota/api-contract';
import { connect, remoteCommand, type RemoteOptions } from '../remote/remote';
import { sectionArgument } from '../remote/section-argument';
import { figureLines } from '../remote/format-figures';
import { columns, timeWords } from '../remote/format-output';

function stateOf({
  live,
  share,
  comparison,
  retiredBecause,
  rollbackTarget,
  wentLive,
  rolledBack,
  heldBack,
  previewPath,
  browserFaults,
}: StoredRelease): string {
  if (share > 0 && share < 100) return `${live ? 'live' : 'staged'}, ${share}%`;
  if (live) return retiredBecause ? 'live, but retired' : 'live';
  if (retiredBecause) return 'retired';
  if (heldBack) return 'held back by an older release';
  if (rolledBack) return 'rolled back by itself';
  if (rollbackTarget) return 'previous';
  if (wentLive) return 'earlier';
  if (comparison?.trial) return 'trial ended';
  if (browserFaults.length > 0) return 'failed in a browser';
  return previewPath ? 'preview' : 'never live';
}

const MOST_FAILURES_SHOWN = 5;

function troubleOf({ section, version, failures, rolledBack }: StoredRelease): string[] {
  if (failures.length === 0 && !rolledBack) return [];
  const more = failures.length - MOST_FAILURES_SHOWN;
  return [
    `\n${section} ${version}`,
    ...(rolledBack ? [`  Rolled back ${timeWords(rolledBack.at)}: ${rolledBack.reason}`] : []),
    ...failures.slice(0, MOST_FAILURES_SHOWN).flatMap(({ place, address, message, stack, count, lastAt }) => [
      `  ${address} failed ${place === 'server' ? 'on the server' : 'in a browser'} (${count}×, last ${timeWords(lastAt)}): ${message}`,
      ...stack
        .split('\n')
        .filter(Boolean)
        .map((frame) => `    ${frame}`),
    ]),
    ...(more > 0 ? [`  And ${more} more, which --json lists.`] : []),
  ];
}

async function listReleases(only: string | undefined, options: RemoteOptions): Promise<void> {
  const remote = connect(options);
  const releases = await remote.call<StoredRelease[]>(only ? `/api/releases/${only}` : '/api/releases');
  const rows = releases.map((release) => [
    release.section,
    release.version,
    stateOf(release),
    release.visitors.toLocaleString('en-IN'),
    timeWords(release.createdAt),
    release.createdBy ?? 'came with Parkota',
  ]);
  remote.report(
    releases.map(
      ({
        section,
        version,
        live,
        createdAt,
        failures,
        share,
        visitors,
        enquiries,
        vitals,
        errors,
        comparison,
      }) => ({
        section,
        version,
        live,
        createdAt,
        failures,
        share,
        visitors,
        enquiries,
        vitals,
        errors,
        comparison,
      }),
    ),
    rows.length > 0
      ? [
          columns([['SECTION', 'VERSION', 'STATE', 'VISITORS', 'UPLOADED', 'BY'], ...rows]),
          ...figureLines(releases),
          ...releases.flatMap(troubleOf),
        ].join('\n')
      : 'There is no release yet.',
  );
}

export const releasesCommand = remoteCommand('releases')
  .description('show what is live, the history, how visitors have fared, and what has failed')
  .addArgument(sectionArgument().argOptional())
  .action(listReleases);
