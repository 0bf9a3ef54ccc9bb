import type { Redirect } from '@parkota/api-contract';
import type { Db } from '../../platform/db/schema';

export function listRedirects(db: Db): Promise<Redirect[]> {
  return db.selectFrom('redirects').selectAll().orderBy('id').execute();
}
