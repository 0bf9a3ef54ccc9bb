import type { Readable } from 'node:stream';
import type { FileKind } from '@parkota/api-contract/rules/uploads';
import type { Media, Part } from './tables';

export interface ReceivedPart extends Part {
  open: () => Readable;
}

/** A file that has been judged and made ready, but is not yet stored. */
export interface ReceivedFile {
  kind: FileKind;
  name: string;
  parts: ReceivedPart[];
  /** The same for the same upload. */
  digest: string;
}

/** What a form's file field holds: an upload, or a file that was chosen from the library. */
export type FormFile = ReceivedFile | Media;

/** Why a file is not taken, in words for the editor. */
export class RefusedFile extends Error {
  constructor(
    message: string,
    readonly status: number = 400,
  ) {
    super(message);
  }
}
