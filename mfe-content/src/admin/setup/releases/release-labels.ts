import type { ReleaseAction, StoredRelease } from '@parkota/api-contract';

const DEEDS: Record<ReleaseAction, string> = {
  bundle: 'Came with Parkota',
  deploy: 'Deployed',
  promote: 'Promoted',
  rollback: 'Restored',
};

/** The last thing that was done with a release: what, by whom, and when. */
export function lastDeed({ wentLive, createdBy, createdAt }: StoredRelease): { words: string; at: string } {
  if (!wentLive) return { words: createdBy ? `Uploaded by ${createdBy}` : DEEDS.bundle, at: createdAt };
  return { words: DEEDS[wentLive.action] + (wentLive.by ? ` by ${wentLive.by}` : ''), at: wentLive.at };
}

/** Of a section's releases that are not live, the one that was made live last. */
export function lastLive(others: StoredRelease[]): StoredRelease | undefined {
  const wereLive = others.filter(({ wentLive }) => wentLive);
  wereLive.sort((a, b) => lastDeed(b).at.localeCompare(lastDeed(a).at));
  return wereLive[0];
}
