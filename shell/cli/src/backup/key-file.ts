import { readFile } from 'node:fs/promises';
import { bech32 } from '@scure/base';
import { CommandError } from '../command-error';
import { fileError } from './file-error';

/** The secret keys in a file that `age-keygen` wrote. No error repeats one. */
export async function readSecretKeys(file: string): Promise<string[]> {
  if (file.startsWith('AGE-SECRET-KEY-')) {
    throw new CommandError('--key takes the name of the file that holds the key, and not the key itself.');
  }
  const text = await readFile(file, 'utf8').catch((error: unknown) => {
    throw fileError(error, `read the key file ${file}`);
  });
  const keys = text.match(/^AGE-SECRET-KEY-1\w+/gm) ?? [];
  if (keys.length === 0) {
    throw new CommandError(
      `${file} holds no secret key; name the file from age-keygen, which has a line that begins with AGE-SECRET-KEY-1.`,
    );
  }
  if (!keys.every((key) => bech32.decodeUnsafe(key))) {
    throw new CommandError(`The key in ${file} is mistyped or cut off; use another copy of it.`);
  }
  return keys;
}
