// Plain JavaScript, like the stamp that asks it.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';

const ROOT = resolve(import.meta.dirname, '../../../..');
const OWN_FILES = [
  'package.json',
  'package-lock.json',
  'pnpm-lock.yaml',
  'yarn.lock',
  'node_modules/.package-lock.json',
];

/** @param {string} file */
const textOf = (file) => (existsSync(file) ? readFileSync(file, 'utf8') : '');

/**
 * The entries of one part of pnpm's lockfile, by name.
 * @param {string} lockfile
 * @param {string} part
 */
function entriesOf(lockfile, part) {
  const text = lockfile.split(/^(?=\w)/m).find((one) => one.startsWith(`${part}:`)) ?? '';
  const entries = text.split(/^ {2}(?=\S)/m).slice(1);
  return new Map(entries.map((entry) => [/^'?(.*?)'?:( \{\})?$/m.exec(entry)?.[1] ?? '', entry.trimEnd()]));
}

/**
 * What pnpm's lockfile says of the packages that a build can reach: all but those of the other sections.
 * @param {string} lockfile
 * @param {string} own The section's folder, from the root.
 */
export function reachablePart(lockfile, own) {
  const snapshots = entriesOf(lockfile, 'snapshots');
  const importers = [...entriesOf(lockfile, 'importers')].filter(
    ([name]) => name === own || !name.startsWith('mfe-'),
  );
  const reached = new Set(importers.map(([, entry]) => entry));
  // The set grows as it is walked.
  for (const entry of reached) {
    for (const [, name, version = ''] of entry.matchAll(
      /^ {6}'?(\S+?)'?:(?:\n.*\n {8}version:)? '?([^\s']+)/gm,
    )) {
      const id = snapshots.has(version) ? version : `${name}@${version}`;
      reached.add(`${id}\n${snapshots.get(id) ?? ''}`);
    }
  }
  return [...reached].join('\n');
}

/**
 * Changes whenever a package does that the build of this folder could use.
 * @param {string} folder
 */
export function packagesDigest(folder) {
  const hash = createHash('sha256').update(
    reachablePart(textOf(join(ROOT, 'pnpm-lock.yaml')), relative(ROOT, folder)),
  );
  // Where these tools are installed, the repository that holds them may be above the section.
  const repositories = [folder, ...ROOT.split('/node_modules/').slice(0, -1).slice(0, 1)];
  for (const place of repositories) for (const name of OWN_FILES) hash.update(textOf(join(place, name)));
  return hash.digest('hex');
}
