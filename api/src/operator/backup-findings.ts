import { statSync } from 'node:fs';
import { asError } from '@parkota/api-contract/rules/errors';
import { ageOf, MISSED_AFTER_MS, type History } from '../backup/automatic/history';
import { nightOfName, prefixOf } from '../backup/automatic/names';
import { usualPlace, type Place } from '../backup/automatic/place';
import { LONGEST_KEPT_MS } from '../backup/automatic/prune';
import type { ApiConfig } from '../platform/config';
import { tryWriting, type Verdict } from './findings';

/** What tells this site's backups from those of others. */
export interface Ownership {
  ownNames: string[];
  /** Absent unless the site came from a backup. */
  restoredAt?: string;
}

export const UNCONFIRMED: Verdict = [
  'serious',
  'This site was restored from a backup. It stores enquiries, but sends nothing, removes no backup and keeps its own in the data folder, until the owner confirms in the admin that it is the live one. Leave a rehearsal as it is.',
];

export function judgeBackups(place: Place, { latest: [newest], lastEnded, lastWhole }: History): Verdict {
  if (newest?.isOwn && newest.kind === 'upgrade' && newest.state === 'failed')
    return ['serious', `The site was upgraded without a backup. ${newest.problem}`];
  if (lastEnded?.state === 'failed') return ['serious', `The last one failed. ${lastEnded.problem}`];
  if (lastEnded?.state === 'incomplete')
    return ['serious', `The last one is incomplete. ${lastEnded.problem}`];
  // Each replica has a data folder of its own, and any of them may have made it.
  if (!lastWhole || (!place.isInDataFolder && lastWhole.destination !== place.to))
    return [
      'warning',
      `None has been made in ${place.to} yet. The first begins within a minute of the site's start.`,
    ];
  const hours = Math.floor(ageOf(lastWhole) / 3600_000);
  const when = hours < 2 ? 'in the last two hours' : `${hours} hours ago`;
  if (ageOf(lastWhole) > MISSED_AFTER_MS)
    return ['serious', `A night was missed: the last one was made ${when}.`];
  return lastWhole.problem
    ? ['warning', `The last one was made ${when}. ${lastWhole.problem}`]
    : ['fine', `The last one was made ${when}, and read back whole.`];
}

export async function judgePlace(config: ApiConfig): Promise<Verdict> {
  const { to, storage, isInDataFolder } = usualPlace(config);
  if (isInDataFolder) {
    return [
      'serious',
      `The only backups are in ${to}, so every lead would be lost with that disk. Set BACKUP_TO and BACKUP_RECIPIENT, to keep a copy elsewhere.`,
    ];
  }
  try {
    await tryWriting(storage);
    await storage.list('parkota-');
  } catch (error) {
    return ['serious', `BACKUP_TO cannot be used. ${asError(error).message}`];
  }
  if (config.backup?.s3 || statSync(to).dev !== statSync(config.dataFolder, { throwIfNoEntry: false })?.dev) {
    return ['fine', `Backups go to ${to}.`];
  }
  return [
    'warning',
    `${to} is on the same disk as the site, and would be lost with it. Copy it elsewhere, or give BACKUP_TO an s3:// address.`,
  ];
}

/** Backups of this address that the site did not make. A restored site expects the original's, while they are recent. */
export async function judgeOthersBackups(
  config: ApiConfig,
  { ownNames, restoredAt }: Ownership,
): Promise<Verdict | undefined> {
  const { to, storage } = usualPlace(config);
  // A place that cannot be listed has a finding of its own.
  const files = await storage.list(prefixOf(config)).catch(() => []);
  const others = files
    .filter((name) => !ownNames.includes(name))
    .toSorted()
    .flatMap((name) => {
      const madeAt = nightOfName(config, name)?.getTime();
      return madeAt ? { name, madeAt } : [];
    });
  const [oldest, newest] = [others[0], others.at(-1)];
  if (!oldest || !newest) return undefined;
  if (!restoredAt || newest.madeAt > Date.parse(restoredAt)) {
    return [
      'warning',
      `Another site with this address has backed up to ${to}, last as ${newest.name}. This site removes none of its backups. If this server replaces that one, restore that file.`,
    ];
  }
  if (Date.now() - oldest.madeAt < LONGEST_KEPT_MS) return undefined;
  return [
    'warning',
    `${to} has backups from before this site was restored, which hold any lead that was erased since. A site removes only its own, so remove those older than five weeks by hand, such as ${oldest.name}.`,
  ];
}
