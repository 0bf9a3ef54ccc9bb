import { asError } from '@parkota/api-contract/rules/errors';
import { MB } from '@parkota/api-contract/rules/uploads';
import type { Entry } from 'yauzl';
import type { Context } from '../platform/context';
import { pathOf, type Media } from '../content/media';
import { cleanFileName } from '../content/media/file-name';
import { judgeFile } from '../content/media/judge-file';
import { storeFile } from '../content/media/store-media';
import { RefusedFile } from '../content/media/received-file';
import type { OldItem } from './old-item';
import { LARGEST_FILE, nameOf, type UploadsZip } from './uploads-zip';

const RULE = { kinds: ['image', 'pdf', 'video'], wrongKind: '' } as const;

/** Those of an item's files that the ZIP has, and the addresses of those that it lacks. */
export interface WithFiles {
  /** Their addresses here, by their old ones. */
  moved: Map<string, string>;
  /** The old addresses of those that are pictures. */
  pictures: Set<string>;
  thumbnail?: Media;
  lacking: string[];
}

export const addressesOf = ({ files, thumbnail }: OldItem): string[] => [
  ...files,
  ...(thumbnail ? [thumbnail.address] : []),
];

type Taken = Media | 'seen' | RefusedFile;

/** Takes each file out of the ZIP once, however many items show it. A dry run only looks. */
export class OldFiles {
  /** People share a PDF's own address. */
  readonly pdfMoves: { from: string; to: string }[] = [];
  /** Why, by its address, for each file that the ZIP has but that is over a limit. */
  readonly tooLarge = new Map<string, string>();
  readonly #taken = new Map<Entry, Taken>();

  constructor(
    private readonly context: Context,
    readonly zip: UploadsZip,
    /** A temporary file's. Without one, nothing is stored. */
    private readonly path?: string,
  ) {}

  get count(): number {
    return [...this.#taken.values()].filter((file) => !(file instanceof RefusedFile)).length;
  }

  async #store(entry: Entry, address: string): Promise<Taken> {
    const { path } = this;
    if (entry.uncompressedSize > LARGEST_FILE)
      return new RefusedFile(
        `It has ${Math.ceil(entry.uncompressedSize / MB)} MB, and a file may be at most ${LARGEST_FILE / MB} MB.`,
        413,
      );
    if (!path) return 'seen';
    const file = await this.zip
      .unpack(entry, path)
      .then(() => judgeFile(path, cleanFileName(nameOf(address)), RULE))
      .catch((error: unknown) => {
        if (asError(error).code === 'ENOSPC') throw error;
        return error instanceof RefusedFile ? error : new RefusedFile('It cannot be unpacked.');
      });
    return file instanceof RefusedFile ? file : storeFile(this.context, file);
  }

  async fill(item: OldItem, addresses = addressesOf(item)): Promise<WithFiles> {
    const filled: WithFiles = { moved: new Map(), pictures: new Set(), lacking: [] };
    for (const address of new Set(addresses)) {
      const entry = this.zip.find(address);
      const file = entry && (this.#taken.get(entry) ?? (await this.#store(entry, address)));
      if (entry && file) this.#taken.set(entry, file);
      if (file instanceof RefusedFile && file.status === 413) this.tooLarge.set(address, file.message);
      if (!file || file instanceof RefusedFile) filled.lacking.push(address);
      if (typeof file !== 'object' || file instanceof RefusedFile) continue;
      const path = pathOf(file).replaceAll('(', '%28').replaceAll(')', '%29');
      filled.moved.set(address, path);
      if (file.kind === 'image') filled.pictures.add(address);
      if (file.kind === 'pdf' && item.isPublic)
        this.pdfMoves.push({ from: new URL(address).pathname, to: path });
      if (address === item.thumbnail?.address && file.kind === 'image') filled.thumbnail = file;
    }
    return filled;
  }
}
