import { randomUUID } from 'node:crypto';
import { open, rm, writeFile, type FileHandle } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { checkBackup, decrypt, restoreSite } from '@parkota/api';
import { Command } from 'commander';
import { fileError } from '../backup/file-error';
import { readSecretKeys } from '../backup/key-file';
import { summarise, warnOfMissingFiles, withProgress } from '../backup/progress';
import { DATABASE_WORKER } from '../built-files';
import { CommandError } from '../command-error';
import { readSettings } from '../settings/settings';

interface RestoreOptions {
  key?: string;
  live?: true;
}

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

/** The secret keys that this backup needs: none, if it is not encrypted. */
async function keysFor(handle: FileHandle, keyFile?: string): Promise<string[] | undefined> {
  const beginning = (await handle.read({ position: 0 })).buffer.toString('latin1');
  if (beginning.startsWith('-----BEGIN AGE')) {
    throw new CommandError(
      'This backup was encrypted as text. Restore it with: age -d -i KEYFILE FILE | parkota restore -',
    );
  }
  if (!beginning.startsWith('age-encryption.org')) return undefined;
  if (keyFile) return readSecretKeys(keyFile);
  throw new CommandError(
    'This backup is encrypted. Add --key KEYFILE, or restore it with: age -d -i KEYFILE FILE | parkota restore -',
  );
}

async function restoreFrom(handle: FileHandle, file: string, { key, live }: RestoreOptions): Promise<void> {
  const place = { config: readSettings().api, workerFile: DATABASE_WORKER };
  const found = await handle.stat();
  if (!found.isFile()) throw new CommandError(`${file} is not a file; name one that "parkota backup" made.`);
  const keys = await keysFor(handle, key);
  const read = (label: string): AsyncIterable<Uint8Array> => {
    const chunks = withProgress(label, chunksOf(handle), found.size);
    return keys ? decrypt(chunks, keys) : chunks;
  };
  const contents = await checkBackup(read('Checking'));
  await restoreSite(place, read('Restoring'), contents, { isLive: Boolean(live) });
  warnOfMissingFiles(contents);
  console.log(
    `Restored the site as it was at ${contents.takenAt}: ${summarise(contents, found.size)}. It can be started now.`,
  );
  if (!live) {
    console.log(
      'It will store enquiries, but send nothing and remove no backup until the owner confirms in the admin that it is the live site.',
    );
  }
}

async function restore(file: string, options: RestoreOptions): Promise<void> {
  try {
    const handle = await (file === '-' ? spoolInput() : open(file));
    await restoreFrom(handle, file, options).finally(() => handle.close());
  } catch (error) {
    throw fileError(error, `restore ${file === '-' ? 'from standard input' : file}`);
  }
}

export const restoreCommand = new Command('restore')
  .description('fill a new site from a backup, before its first start')
  .argument('<file>', 'a file that "parkota backup" made; - is standard input')
  .option('--key <keyfile>', 'the file from age-keygen that opens an encrypted backup')
  .option('--live', 'this is the live site and no rehearsal, so it sends at once')
  .action(restore);
