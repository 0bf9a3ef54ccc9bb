import { createReadStream } from 'node:fs';
import type { BackupContents } from '@parkota/api';

type Bytes = AsyncIterable<Uint8Array>;

const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;
const count = (amount: number, noun: string): string =>
  `${amount.toLocaleString('en')} ${noun}${amount === 1 ? '' : 's'}`;

/** Passes bytes on, and says how far it has come: on one line in a terminal, and now and then in a log. */
export async function* withProgress(label: string, bytes: Bytes, total?: number): Bytes {
  const { isTTY } = process.stderr;
  const show = (line: string): boolean => process.stderr.write(isTTY ? `\r\x1b[K${line}` : `${line}\n`);
  let done = 0;
  show(`${label}…`);
  const timer = setInterval(
    () => show(`${label}… ${total ? `${Math.floor((done / total) * 100)}%` : megabytes(done)}`),
    isTTY ? 200 : 5000,
  );
  try {
    for await (const chunk of bytes) {
      done += chunk.length;
      yield chunk;
    }
  } finally {
    clearInterval(timer);
    if (isTTY) show('');
  }
}

/** The file is not opened until it is read. */
export async function* readWithProgress(label: string, file: string, size: number): Bytes {
  yield* withProgress(label, createReadStream(file), size);
}

export function summarise({ tables, files }: BackupContents, size: number): string {
  const rows = Object.values(tables).reduce((sum, table) => sum + table.rows, 0);
  return `${count(rows, 'row')} and ${count(files.length, 'file')}, ${megabytes(size)}`;
}

export function warnOfMissingFiles({ missingFiles, hasFiles }: BackupContents): void {
  if (!hasFiles) {
    console.error(
      'This backup holds the database alone. Before the first start, copy the folder "files" from the old PARKOTA_DATA to the new one, or keep the same S3 settings.',
    );
    return;
  }
  if (missingFiles.length === 0) return;
  console.error(
    `The backup lacks ${count(missingFiles.length, 'file')} that the site's storage did not have, such as ${missingFiles[0]}. Check the S3 settings and PARKOTA_DATA of the site that it was made from.`,
  );
}
