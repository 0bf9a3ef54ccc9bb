import { randomUUID } from 'node:crypto';
import { open, rm, writeFile, type FileHandle } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { checkBackup, restoreSite } from '@parkota/api';
import { Command } from 'commander';
import { fileError } from '../backup/file-error';
import { summarise, warnOfMissingFiles, withProgress } from '../backup/progress';
import { DATABASE_WORKER } from '../built-files';
import { CommandError } from '../command-error';
import { readSettings } from '../settings/settings';

const ENCRYPTED = /^(age-encryption\.org|-----BEGIN AGE)/;

/** A backup is read twice, so it goes to a file, which has no name that a crash could leave. */
async function spoolInput(): Promise<FileHandle> {
  if (process.stdin.isTTY) throw new CommandError('Pipe a backup to this command, or name its file.');
  const path = join(tmpdir(), `parkota-${randomUUID()}`);
  const spool = await open(path, 'wx+', 0o600);
  await rm(path);
  await writeFile(spool, withProgress('Reading', process.stdin));
  return spool;
}

async function* chunksOf(handle: FileHandle): AsyncIterable<Uint8Array> {
  for (let position = 0; ;) {
    const { buffer, bytesRead } = await handle.read({ position, buffer: Buffer.alloc(64 * 1024) });
    if (bytesRead === 0) return;
    position += bytesRead;
    yield buffer.subarray(0, bytesRead);
  }
}

async function restoreFrom(handle: FileHandle, file: string): Promise<void> {
  const place = { config: readSettings().api, workerFile: DATABASE_WORKER };
  const found = await handle.stat();
  if (!found.isFile()) throw new CommandError(`${file} is not a file; name one that "parkota backup" made.`);
  if (ENCRYPTED.test((await handle.read({ position: 0 })).buffer.toString('latin1'))) {
    throw new CommandError(
      'This backup is encrypted. Restore it with: age -d -i KEY_FILE BACKUP | parkota restore -',
    );
  }
  const contents = await checkBackup(withProgress('Checking', chunksOf(handle), found.size));
  await restoreSite(place, withProgress('Restoring', chunksOf(handle), found.size), contents);
  warnOfMissingFiles(contents);
  console.log(
    `Restored the site as it was at ${contents.takenAt}: ${summarise(contents, found.size)}. It can be started now.`,
  );
}

async function restore(file: string): Promise<void> {
  try {
    const handle = await (file === '-' ? spoolInput() : open(file));
    await restoreFrom(handle, file).finally(() => handle.close());
  } catch (error) {
    throw fileError(error, `restore ${file === '-' ? 'from standard input' : file}`);
  }
}

export const restoreCommand = new Command('restore')
  .description('fill a new site from a backup, before its first start')
  .argument('<file>', 'a file that "parkota backup" made; - is standard input')
  .action(restore);
