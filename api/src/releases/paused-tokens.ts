import { tellOwner } from '../messages/tell-owner';
import type { Context } from '../platform/context';
import { pauseReason } from './trust';

/** Tells the owner once of each pause. It runs at the start, since only a restart changes ADMIN_URL. */
export function tellOfPausedTokens({ config, db, jobs }: Context): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    const tokens = await transaction.selectFrom('deployTokens').selectAll().orderBy('id').execute();
    const lines = [];
    for (const token of tokens) {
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
    await tellOwner(transaction, jobs, {
      key: `paused-tokens:${Date.now()}`,
      title: lines.length === 1 ? 'A deploy token is paused' : `${lines.length} deploy tokens are paused`,
      text: [
        ...lines,
        'A paused token cannot deploy, and its previews do not open. What it has already deployed stays live.',
        'If you trust its holder as you would with your own password, press Trust under Releases. If nobody needs it, press Revoke.',
      ].join('\n\n'),
      path: '/admin/releases',
      isTrouble: true,
    });
  });
}
