// The last line of a file that setup writes holds a digest of the rest, by which a later run knows it as its own.
import { createHash, randomUUID } from 'node:crypto';
import { lstatSync, readFileSync } from 'node:fs';
import { mkdir, open, rename } from 'node:fs/promises';
import { dirname } from 'node:path';

export interface Owner {
  uid: number;
  gid: number;
}

const SIGNATURE = /^# Written by parkota setup, which leaves it alone once it is edited: \w+\n$/m;

function signed(text: string): string {
  const digest = createHash('sha256').update(text).digest('hex').slice(0, 16);
  return `${text}# Written by parkota setup, which leaves it alone once it is edited: ${digest}\n`;
}

/** How the file stands to the text that it should have. A foreign one was written or edited by someone else. */
export function compareFile(path: string, wanted: string): 'absent' | 'same' | 'outdated' | 'foreign' {
  const found = lstatSync(path, { throwIfNoEntry: false });
  if (!found) return 'absent';
  if (!found.isFile()) return 'foreign';
  const whole = readFileSync(path, 'utf8');
  const text = whole.replace(SIGNATURE, '');
  if (text === wanted) return 'same';
  return whole === signed(text) ? 'outdated' : 'foreign';
}

/** The file appears whole or not at all, and root follows no link that the site's user has left in its place. */
export async function writeSigned(path: string, text: string, mode: number, owner?: Owner): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  const draft = `${path}.${randomUUID()}`;
  const file = await open(draft, 'wx', mode);
  try {
    await file.writeFile(signed(text));
    await file.chmod(mode);
    if (owner) await file.chown(owner.uid, owner.gid);
    await file.sync();
  } finally {
    await file.close();
  }
  await rename(draft, path);
}
