import { MOST_DOCUMENT_BYTES, MOST_DOCUMENT_PARTS } from '@parkota/api-contract/rules/documents';
import { keyOfAddress, MAX_ALT_LENGTH } from '@parkota/api-contract/rules/uploads';
import {
  conform,
  countParts,
  isData,
  leavesOf,
  textsOf,
  type Data,
  type FieldSchema,
  type SectionKind,
} from '@parkota/contract/documents';
import type { Updateable } from 'kysely';
import type { Db } from '../../platform/db/schema';
import { HttpError, invalid } from '../../platform/http/errors';
import { pathOf, toPicture } from '../media';
import { findMedia } from '../media/find-media';
import { titleIn } from './read-documents';
import type { DocumentTables } from './tables';

export type Columns = Updateable<DocumentTables['documents']>;

/** Only an upload's address and alt text are taken from a request, so a page can show nothing but an upload. */
export async function ownUploads(db: Db, root: FieldSchema, data: Data): Promise<void> {
  for (const { schema, value, path } of leavesOf(root, data)) {
    if (!isData(value) || schema.widget === 'price') continue;
    const media = await findMedia(db, keyOfAddress(String(value.src)) ?? '');
    if (!media) throw invalid({ [path]: `${schema.title} is not stored here. Please upload it again.` });
    const wanted = schema.accepts ?? 'image';
    if (media.kind !== wanted) throw invalid({ [path]: `${schema.title} must be ${NOUNS[wanted]}` });
    const alt = typeof value.alt === 'string' ? value.alt : '';
    if (alt.length > MAX_ALT_LENGTH)
      throw invalid({ [path]: `Alt text must be at most ${MAX_ALT_LENGTH} characters` });
    Object.assign(
      value,
      wanted === 'image' ? toPicture(media, alt) : { src: pathOf(media), name: media.name },
    );
  }
}

const NOUNS = { image: 'a picture', pdf: 'a PDF', video: 'a video' };
const TOO_MANY_PARTS = `A document may have at most ${MOST_DOCUMENT_PARTS.toLocaleString('en')} parts. Each field, line, link and mark of formatting is one. Move some of it to another page.`;

interface CheckOptions {
  /** A draft may be unfinished. */
  isDraft?: boolean;
  /** What the document holds now. One that is over the limit of parts can be edited, so long as it does not grow. */
  stored?: Data;
}

function hasTooManyParts({ schema }: SectionKind, given: Data, stored: Data | undefined): boolean {
  const most = Math.max(MOST_DOCUMENT_PARTS, stored ? countParts(schema, stored, Infinity) : 0);
  return countParts(schema, given, most) > most;
}

/** Refuses data that its kind does not allow, naming each field. */
export async function checkData(
  db: Db,
  kind: SectionKind,
  given: Data,
  { isDraft, stored }: CheckOptions = {},
): Promise<Data> {
  if (Buffer.byteLength(JSON.stringify(given)) > MOST_DOCUMENT_BYTES)
    throw new HttpError(413, 'A document may be at most 1 MB.');
  if (hasTooManyParts(kind, given, stored)) throw new HttpError(413, TOO_MANY_PARTS);
  const { data, faults } = conform(kind.schema, given, isDraft ? 'shape' : 'whole');
  if (Object.keys(faults).length > 0) throw invalid(faults);
  await ownUploads(db, kind.schema, data);
  return data;
}

/** Half an emoji, left by a program that cut the text, is more than a JSON column can hold. */
export function toJson(data: Data): string {
  return JSON.stringify(data, (_, value: unknown) =>
    typeof value === 'string' ? value.replace(/\p{Cs}/gu, '\ufffd') : value,
  );
}

/** The columns that hold the owner's words. */
export function dataColumns(kind: SectionKind, data: Data): Columns {
  const words = textsOf(kind.schema, data).join('\n');
  return { data: toJson(data), title: titleIn(data, kind), words, isUnreadable: false };
}
