import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';

// This code runs from dist/server, in a checkout and in an installed package alike.
const here = import.meta.dirname;

export const PACKAGE_ROOT = resolve(here, '../..');
export const APP_FOLDER = join(PACKAGE_ROOT, 'dist/app');
export const RENDER_WORKER = join(here, 'render-worker.js');
export const DATABASE_WORKER = join(here, 'database-worker.js');

export function bundledReleases(): string[] {
  return readdirSync(PACKAGE_ROOT)
    .filter((name) => name.startsWith('mfe-'))
    .map((name) => join(PACKAGE_ROOT, name, 'dist/release.tgz'))
    .filter((file) => existsSync(file));
}

export function shellScriptBytes(): number {
  const { files }: { files: { script: string } } = JSON.parse(
    readFileSync(join(APP_FOLDER, 'app.json'), 'utf8'),
  );
  return statSync(join(APP_FOLDER, 'web', `${basename(files.script)}.br`)).size;
}
