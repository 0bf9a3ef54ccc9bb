import { existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';

export const ROOT = resolve(import.meta.dirname, '../../..');

/** Otherwise these tools are a package in a team's own repository, and the shell has come built. */
export const IS_CHECKOUT = existsSync(join(ROOT, 'shell/tooling/bootstrap.js'));

export function sectionFolders(): string[] {
  return readdirSync(ROOT)
    .filter((name) => name.startsWith('mfe-') && existsSync(join(ROOT, name, 'src/section.ts')))
    .map((name) => join(ROOT, name));
}

/** A task cannot go on. The message says why, and is shown without a stack trace. */
export class TaskError extends Error {}
