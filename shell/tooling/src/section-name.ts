import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';

/** From its package's name, `mfe-NAME`, since a repository may be cloned into any folder. Else from the folder's. */
export function sectionNameOf(folder: string): string {
  const file = join(folder, 'package.json');
  const { name = '' }: { name?: string } = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
  return /(?:^|\/)mfe-(.+)$/.exec(name)?.[1] ?? basename(folder).replace(/^mfe-/, '');
}
