import { createWriteStream } from 'node:fs';
import { unescape } from 'node:querystring';
import { pipeline } from 'node:stream/promises';
import { MB } from '@parkota/api-contract/rules/uploads';
import yauzl, { type Entry } from 'yauzl';
import { HttpError, invalid } from '../../platform/http/errors';

const MOST_ENTRIES = 200_000;
const LARGEST_FILE = 50 * MB;

/** WordPress's uploads folder, as a ZIP. Nothing is unpacked under a name that the archive gives. */
export interface UploadsZip {
  /** The file behind an address of the old site. */
  find(address: string): Entry | undefined;
  unpack(entry: Entry, path: string): Promise<void>;
  close(): void;
}

export const NO_UPLOADS: UploadsZip = { find: () => undefined, unpack: async () => {}, close() {} };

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
    for await (const entry of zip.eachEntry()) {
      // yauzl fails on a file that is longer than it says here.
      if (entry.uncompressedSize <= LARGEST_FILE) entries.set(keyOf(entry.fileNameRaw.toString()), entry);
    }
  } catch (error) {
    zip.close();
    throw error instanceof HttpError ? error : unreadable();
  }

  return {
    find(address) {
      const { pathname } = new URL(address);
      if (!/\/(uploads|files)\/|\/\d{4}\/\d\d\//.test(pathname)) return undefined;
      const key = keyOf(unescape(pathname));
      // A post shows one of WordPress's smaller copies, and this site makes its own from the original.
      return entries.get(key.replace(/-\d+x\d+(?=\.\w+$)/, '')) ?? entries.get(key);
    },
    unpack: async (entry, to) => pipeline(await zip.openReadStreamPromise(entry), createWriteStream(to)),
    close: () => zip.close(),
  };
}
