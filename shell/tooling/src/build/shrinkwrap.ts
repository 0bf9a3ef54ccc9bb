// Gives npm the versions that pnpm's lockfile holds, so that an installed Parkota runs the packages that were tested.
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parse } from 'yaml';
import { ROOT, TaskError } from '../workspace';

/** By a package's name. In pnpm's lockfile a version may go on with its peers: `3.14.0(pg@8.23.1)`. */
type Versions = Record<string, string>;

interface Needs {
  dependencies?: Versions;
  optionalDependencies?: Versions;
}

interface Platforms {
  os?: string[];
  cpu?: string[];
  libc?: string[];
}

interface PnpmLockfile {
  importers: Record<string, { dependencies?: Record<string, { version: string }> }>;
  packages: Record<string, Platforms & { resolution: { integrity: string } }>;
  snapshots: Record<string, Needs>;
}

/** It has no `resolved`, so npm fetches it from whichever registry the installer uses. */
interface LockedPackage extends Needs, Platforms {
  version: string;
  integrity?: string;
  optional?: boolean;
}

const withoutPeers = (version: string): string => version.replace(/\(.*/, '');

const exact = (versions: Versions = {}): Versions =>
  Object.fromEntries(Object.entries(versions).map(([name, version]) => [name, withoutPeers(version)]));

/** Every package that these need, as `NAME@VERSION`, without the optional ones. */
function requiredBy(dependencies: Versions, { snapshots }: PnpmLockfile): Set<string> {
  const idsOf = (versions: Versions = {}): string[] => Object.entries(versions).map((pair) => pair.join('@'));
  const required = new Set(idsOf(dependencies));
  // The set grows as it is walked.
  for (const id of required) for (const next of idsOf(snapshots[id]?.dependencies)) required.add(next);
  return required;
}

/**
 * The `packages` of an npm lockfile, for the root's `dependencies`. Each goes to the top of `node_modules`, or under
 * the package that needs it when Node would find another version from there.
 */
export function lockedPackages(pnpmLockfile: string): Record<string, Needs | LockedPackage> {
  const lockfile: PnpmLockfile = parse(pnpmLockfile);
  const own = Object.entries(lockfile.importers['.']?.dependencies ?? {});
  const dependencies = Object.fromEntries(own.map(([name, { version }]) => [name, version]));
  const required = requiredBy(dependencies, lockfile);
  const placed = new Map<string, string>();
  const packages: Record<string, Needs | LockedPackage> = { '': { dependencies: exact(dependencies) } };

  // `folders` are those in which Node looks for what the package imports, the nearest first.
  const queue: { needs: Needs; folders: string[] }[] = [
    { needs: { dependencies }, folders: ['node_modules'] },
  ];
  for (const { needs, folders } of queue) {
    for (const [name, version] of Object.entries({ ...needs.dependencies, ...needs.optionalDependencies })) {
      const id = `${name}@${version}`;
      const found = folders.map((folder) => placed.get(`${folder}/${name}`)).find(Boolean);
      if (found === id) continue;
      const [snapshot, listed] = [
        lockfile.snapshots[id],
        lockfile.packages[`${name}@${withoutPeers(version)}`],
      ];
      if (!snapshot || !listed)
        throw new TaskError(`${id} cannot be locked: it is not a package of the registry.`);

      const around = found ? folders : ['node_modules'];
      const path = `${around[0]}/${name}`;
      placed.set(path, id);
      const { resolution, os, cpu, libc } = listed;
      packages[path] = {
        version: withoutPeers(version),
        integrity: resolution.integrity,
        optional: !required.has(id),
        os,
        cpu,
        libc,
        dependencies: exact(snapshot.dependencies),
        optionalDependencies: exact(snapshot.optionalDependencies),
      };
      queue.push({ needs: snapshot, folders: [`${path}/node_modules`, ...around] });
    }
  }
  return packages;
}

const writeJson = (path: string, value: object): Promise<void> =>
  writeFile(join(ROOT, path), `${JSON.stringify(value, null, 2)}\n`);

/**
 * npm reads a package's own shrinkwrap only when the package comes from a registry, and not from a tarball or git. So
 * `dist` is given the same lockfile, and the root's `postinstall` runs `npm ci` there. The servers are in `dist`, so
 * those are the packages that they load.
 */
export async function writeShrinkwrap(): Promise<void> {
  const { name, version }: Versions = JSON.parse(await readFile(join(ROOT, 'package.json'), 'utf8'));
  const packages = lockedPackages(await readFile(join(ROOT, 'pnpm-lock.yaml'), 'utf8'));
  const lockfile = { name, version, lockfileVersion: 3, requires: true, packages };
  await writeJson('npm-shrinkwrap.json', lockfile);
  await writeJson('dist/package-lock.json', lockfile);
  await writeJson('dist/package.json', { private: true, type: 'module', ...packages[''] });
}
