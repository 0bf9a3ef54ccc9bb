// A build is up to date while everything that it read is unchanged. Content decides, not the clock.
// Plain JavaScript, so that the `parkota` command can ask without starting a compiler.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { packagesDigest } from './lockfile.js';

/** @typedef {{ inputs: string[], digest: string }} Stamp */

const ROOT = resolve(import.meta.dirname, '../../../..');
const STAMP_FILE = 'stamp.json';

/**
 * @param {string} output
 * @param {string[]} inputs
 */
function digestOf(output, inputs) {
  const tooling = readdirSync(import.meta.dirname).map((name) => join(import.meta.dirname, name));
  const hash = createHash('sha256').update(packagesDigest(dirname(output)));
  for (const input of [...tooling, ...inputs]) {
    const path = resolve(ROOT, input);
    const stats = statSync(path, { throwIfNoEntry: false });
    hash.update(!stats ? 'missing' : stats.isDirectory() ? readdirSync(path).join() : readFileSync(path));
  }
  return hash.digest('hex');
}

/** @param {string} output */
export function isUpToDate(output) {
  if (!existsSync(join(output, STAMP_FILE))) return false;
  /** @type {Stamp} */
  const stamp = JSON.parse(readFileSync(join(output, STAMP_FILE), 'utf8'));
  return stamp.digest === digestOf(output, stamp.inputs);
}

/**
 * @param {string} output
 * @param {string[]} read
 * @param {number} startedAt
 */
export function writeStamp(output, read, startedAt) {
  const own = [...new Set(read)].filter((path) => !path.includes('/node_modules/') && existsSync(path));
  // A file that was saved during the build may not be in it.
  if (own.some((path) => statSync(path).mtimeMs > startedAt)) return;
  const inputs = own.map((path) => relative(ROOT, path)).toSorted();
  writeFileSync(join(output, STAMP_FILE), JSON.stringify({ inputs, digest: digestOf(output, inputs) }));
}
