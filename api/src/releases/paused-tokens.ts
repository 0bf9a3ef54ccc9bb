import { tellOwner } from '../messages/tell-owner';
import type { Context } from '../platform/context';
import { listReleases } from './list-releases';
import { pauseReason } from './trust';

/** Tells the owner once of each pause. It runs at the start, since only a restart changes ADMIN_URL. */
export function tellOfPausedTokens(context: Context): Promise<void> {
  const { config, db, jobs } = context;
  return db.transaction().execute(async (transaction) => {
    const tokens = await transaction.selectFrom('deployTokens').selectAll().orderBy('id').execute();
    const lines = [];
    for (const token of tokens) {
      if (token.expiresAt && token.expiresAt.getTime() <= Date.now()) continue;
      const reason = pauseReason(config, token);
      const isPaused = reason !== undefined;
      if (isPaused === token.isPauseTold) continue;
      await transaction
        .updateTable('deployTokens')
        .set({ isPauseTold: isPaused })
        .where('id', '=', token.id)
        .execute();
      if (isPaused) lines.push(`"${token.label}" is paused. ${reason}`);
    }
    if (lines.length === 0) return;
    const releases = await listReleases({ ...context, db: transaction });
    const exposing = releases.filter(({ live, untrustedBecause }) => live && untrustedBecause);
    await tellOwner(transaction, jobs, {
      key: `paused-tokens:${Date.now()}`,
      title: lines.length === 1 ? 'A deploy token is paused' : `${lines.length} deploy tokens are paused`,
      text: [
        ...lines,
        'A paused token cannot deploy, and its previews do not open.',
        'If you trust its holder as you would with your own password, press Trust under Releases. If nobody needs it, press Revoke.',
        ...exposing.map(
          ({ section }) =>
            `The live release of "${section}" came by a token that is not trusted, and its code can read your login now. Revoking the token does not remove it: Releases says what does.`,
        ),
      ].join('\n\n'),
      path: '/admin/releases',
      isTrouble: true,
    });
  });
}
