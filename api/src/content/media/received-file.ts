import type { Readable } from 'node:stream';
import type { FileKind } from '@parkota/api-contract/rules/uploads';
import type { Part } from './tables';

export interface ReceivedPart extends Part {
  open: () => Readable;
}

/** A file that has been judged and made ready, but is not yet stored. */
export interface ReceivedFile {
  kind: FileKind;
  name: string;
  parts: ReceivedPart[];
}

/** Why a file is not taken, in words for the editor. */
export class RefusedFile extends Error {
  constructor(
    message: string,
    readonly status: number = 400,
  ) {
    super(message);
  }
}
