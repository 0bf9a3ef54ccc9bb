import type { Picture } from '@parkota/api-contract';
import type { Db } from '../../platform/db/schema';
import { invalid } from '../../platform/http/errors';
import { findPicture } from '../media';

/** Only a picture's address and alt text are taken from a request, so a page can show nothing but an upload. */
export async function ownPicture(db: Db, field: string, given: Picture | null): Promise<Picture | null> {
  if (!given) return null;
  const picture = await findPicture(db, given.src, given.alt);
  if (!picture) throw invalid({ [field]: 'This picture is not stored here. Please upload it again.' });
  return picture;
}
