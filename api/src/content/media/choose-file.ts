import type { FileRule } from '@parkota/api-contract/rules/uploads';
import type { Db } from '../../platform/db/schema';
import { HttpError, invalid } from '../../platform/http/errors';
import { mainPart } from './digest';
import { findMedia } from './find-media';
import type { Media } from './tables';

/** A file of the library for a form's field, held to the same rule as an upload. */
export async function chooseFile(db: Db, field: string, key: unknown, rule: FileRule): Promise<Media> {
  const media = typeof key === 'string' ? await findMedia(db, key) : undefined;
  if (!media) throw invalid({ [field]: 'This file is no longer in the library. Please choose another.' });
  if (!rule.kinds.includes(media.kind)) throw invalid({ [field]: rule.wrongKind });
  if (mainPart(media.parts).bytes > rule.maxBytes)
    throw new HttpError(413, rule.tooLarge, { [field]: rule.tooLarge });
  return media;
}
