import { createWriteStream } from 'node:fs';
import { unescape } from 'node:querystring';
import { pipeline } from 'node:stream/promises';
import { MB } from '@parkota/api-contract/rules/uploads';
import yauzl, { type Entry } from 'yauzl';
import { HttpError, invalid } from '../platform/http/errors';

const MOST_ENTRIES = 200_000;
export const LARGEST_FILE = 50 * MB;
/** Pictures, PDFs and videos hardly shrink in a ZIP, so real ones stay far below this. */
const MOST_UNPACKED = { bytes: 100 * MB, timesItsSize: 3 };

/** WordPress's uploads folder, as a ZIP. Nothing is unpacked under a name that the archive gives. */
export interface UploadsZip {
  /** The file behind an address of the old site. */
  find(address: string): Entry | undefined;
  /** Throws a 413 if the files behind these addresses are together more than this ZIP may unpack to. */
  requireRoomFor(addresses: string[]): void;
  unpack(entry: Entry, path: string): Promise<void>;
  close(): void;
}

export const NO_UPLOADS: UploadsZip = {
  find: () => undefined,
  requireRoomFor() {},
  unpack: async () => {},
  close() {},
};

/** `2024/05/gate.jpg`, whichever folder above it was zipped. A file outside the dated folders is known by its name. */
function keyOf(path: string): string {
  return (
    /(\d{4}\/\d\d\/)?[^/]*$/.exec(path.slice(-300).replaceAll('\\', '/'))?.[0].normalize().toLowerCase() ?? ''
  );
}

export const nameOf = (address: string): string =>
  unescape(new URL(address).pathname.split('/').at(-1) ?? '');

export async function openUploads(path: string): Promise<UploadsZip> {
  const unreadable = (): never => {
    throw invalid({
      uploads: 'This is not a whole ZIP file. Zip the folder wp-content/uploads, and choose that.',
    });
  };
  // Names are read as UTF-8 whatever the archive claims: a Mac does not say so.
  const zip = await yauzl.openPromise(path, { autoClose: false, decodeStrings: false }).catch(unreadable);
  const entries = new Map<string, Entry>();
  try {
    if (zip.entryCount > MOST_ENTRIES)
      throw new HttpError(413, `The ZIP may hold at most ${MOST_ENTRIES.toLocaleString('en')} files.`);
    for await (const entry of zip.eachEntry()) entries.set(keyOf(entry.fileNameRaw.toString()), entry);
  } catch (error) {
    zip.close();
    throw error instanceof HttpError ? error : unreadable();
  }

  function find(address: string): Entry | undefined {
    const { pathname } = new URL(address);
    if (!/\/(uploads|files)\/|\/\d{4}\/\d\d\//.test(pathname)) return undefined;
    const key = keyOf(unescape(pathname));
    // A post shows one of WordPress's smaller copies, and this site makes its own from the original.
    const [original, shown] = [entries.get(key.replace(/-\d+x\d+(?=\.\w+$)/, '')), entries.get(key)];
    return original && original.uncompressedSize <= LARGEST_FILE ? original : (shown ?? original);
  }

  return {
    find,
    requireRoomFor(addresses) {
      // These sizes can be relied on: yauzl fails on a file that is longer than its entry says.
      const bytes = [...new Set(addresses.map(find))]
        .map((entry) => entry?.uncompressedSize ?? 0)
        .filter((size) => size <= LARGEST_FILE)
        .reduce((sum, size) => sum + size, 0);
      if (bytes <= MOST_UNPACKED.bytes + MOST_UNPACKED.timesItsSize * zip.fileSize) return;
      const message = `The files in this ZIP unpack to ${Math.round(bytes / MB).toLocaleString('en')} MB. A ZIP may unpack to at most ${MOST_UNPACKED.bytes / MB} MB plus ${MOST_UNPACKED.timesItsSize} times its own size.`;
      throw new HttpError(413, message, { uploads: message });
    },
    unpack: async (entry, to) => pipeline(await zip.openReadStreamPromise(entry), createWriteStream(to)),
    close: () => zip.close(),
  };
}
