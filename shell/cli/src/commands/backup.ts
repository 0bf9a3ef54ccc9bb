import { randomBytes } from 'node:crypto';
import { rmSync, statSync } from 'node:fs';
import { open, rename, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import {
  checkBackup,
  createCipher,
  operateSite,
  StartError,
  type BackupContents,
  type Cipher,
  type SitePlace,
} from '@parkota/api';
import { asError } from '@parkota/api-contract/rules/errors';
import { Command } from 'commander';
import { fileError } from '../backup/file-error';
import { readWithProgress, summarise, warnOfMissingFiles, withProgress } from '../backup/progress';
import { DATABASE_WORKER } from '../built-files';
import { CommandError } from '../command-error';
import { stopSignal } from '../serve/stop-signal';
import { readSettings } from '../settings/settings';

async function syncToDisk(path: string): Promise<void> {
  const handle = await open(path);
  await handle.sync().finally(() => handle.close());
}

/** It may hold the last copy of what the new one lacks. */
async function keepOlder(file: string): Promise<void> {
  const older = statSync(file, { throwIfNoEntry: false });
  if (!older) return;
  const kept = `${file}.${older.mtime.toISOString().replaceAll(':', '')}`;
  await rename(file, kept);
  console.error(`The backup that was there is kept as ${kept}.`);
}

/** Written beside its place, read back, and only then renamed: a failure never costs the backup that was there. */
async function toFile(place: SitePlace, cipher: Cipher, file: string): Promise<BackupContents> {
  const draft = `${file}.${randomBytes(4).toString('hex')}.part`;
  try {
    if (statSync(file, { throwIfNoEntry: false })?.isFile() === false) {
      throw new CommandError(`${file} is not a file; name one, such as /var/backups/parkota/site.tar.gz.`);
    }
    // It holds every lead, and the secrets of logins, mail and senders.
    await writeFile(draft, '', { flag: 'wx', mode: 0o600 });
    process.on('exit', () => rmSync(draft, { force: true }));
    void stopSignal().then(() => process.exit(130));

    await operateSite(place, (site) =>
      writeFile(draft, cipher.encrypt(withProgress('Backing up', site.backup()))),
    );
    await syncToDisk(draft);
    const { size } = await stat(draft);
    const contents = await checkBackup(cipher.decrypt(readWithProgress('Checking', draft, size)));
    if (contents.missingFiles.length > 0) await keepOlder(file);
    await rename(draft, file);
    await syncToDisk(dirname(file));
    console.log(`Backed up to ${file}: ${summarise(contents, size)}.`);
    return contents;
  } catch (error) {
    throw fileError(error, `back up to ${file}`);
  }
}

/** What has left cannot be read back, so it is checked as it passes. */
async function toOutput(place: SitePlace, cipher: Cipher): Promise<BackupContents> {
  if (process.stdout.isTTY) throw new CommandError('A backup is not text; pipe it to a program or a file.');
  let size = 0;
  // The write that failed reports it.
  process.stdout.on('error', () => {});

  async function* passOn(archive: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
    for await (const chunk of archive) {
      const failure = await new Promise((resolve) => process.stdout.write(chunk, resolve));
      if (failure)
        throw new StartError(
          `Could not write to standard output (${asError(failure).code}); the backup is cut off.`,
        );
      size += chunk.length;
      yield chunk;
    }
  }

  const contents = await operateSite(place, (site) =>
    checkBackup(cipher.decrypt(passOn(cipher.encrypt(withProgress('Backing up', site.backup()))))),
  );
  console.error(`Backed up ${summarise(contents, size)}.`);
  return contents;
}

async function backup(file: string, { plain }: { plain?: true }): Promise<void> {
  const place = { config: readSettings().api, workerFile: DATABASE_WORKER };
  const recipients = plain ? [] : (place.config.backup?.recipients ?? []);
  const cipher = await createCipher(recipients);
  const contents = await (file === '-' ? toOutput(place, cipher) : toFile(place, cipher, file));
  if (recipients.length > 0) {
    console.error('It is encrypted to BACKUP_RECIPIENT. "parkota restore FILE --key KEYFILE" opens it.');
  }
  warnOfMissingFiles(contents);
  if (contents.missingFiles.length > 0) process.exitCode = 1;
}

export const backupCommand = new Command('backup')
  .description('write the database, uploads and releases to one file, while the site runs or not')
  .argument(
    '<file>',
    'such as /var/backups/parkota/site.tar.gz, which replaces an older one; - is standard output',
  )
  .option('--plain', 'do not encrypt it, although BACKUP_RECIPIENT is set')
  .action(backup);
