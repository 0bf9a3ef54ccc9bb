import { addressKey } from '@parkota/contract/release';
import type { Db } from '../../platform/db/schema';
import { listRedirects } from './list-redirects';

/** What led to a page's old address now leads to its new one, whoever takes the old one later. */
export async function followMove(db: Db, oldPath: string, newPath: string): Promise<void> {
  const oldKey = addressKey(oldPath);
  for (const { id, to } of await listRedirects(db)) {
    const path = to.replace(/[?#].*/s, '');
    if (!path.startsWith('/') || addressKey(path) !== oldKey) continue;
    await db
      .updateTable('redirects')
      .set({ to: newPath + to.slice(path.length) })
      .where('id', '=', id)
      .execute();
  }
}
