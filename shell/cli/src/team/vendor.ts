// A team needs no registry and no checkout: its repository holds this Parkota's kit and tools as npm packages.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packRelease } from '@parkota/contract/release';
import { APP_FOLDER, PACKAGE_ROOT } from '../built-files';
import { CommandError } from '../command-error';

export type Versions = Record<string, string>;

export interface Manifest {
  name: string;
  version?: string;
  dependencies?: Versions;
  devDependencies?: Versions;
  [field: string]: unknown;
}

const BUILD_TOOLS = [
  'webpack',
  '@module-federation/enhanced',
  '@swc/core',
  '@swc/plugin-styled-components',
  'swc-loader',
  'tsx',
];
const CHECK_TOOLS = ['typescript', 'oxlint', 'oxlint-tsgolint', 'oxfmt', 'jest', '@swc/jest'];
const TOOL_PATHS = [
  'dist/server',
  'dist/app',
  'shell/cli/parkota.js',
  'shell/tooling/src',
  'docs/team',
  'jest.config.js',
  'tsconfig.base.json',
];
/** The shell provides these, and a section's own copies must be of the same versions. */
const SHARED = ['react', 'react-dom', 'react-router-dom', 'styled-components'];
const TYPES = ['@types/node', '@types/react', '@types/react-dom', '@jest/globals'];
const LIBRARIES = ['shell/contract', 'api/contract', 'shell/kit'];
const IMPORTED_PACKAGE = /(?:from |import\()'((?:@[\w-]+\/)?\w[\w.-]*)['/]/g;

export const readManifest = (folder: string): Manifest =>
  JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

/** The files at or under these paths, by their paths from `folder`. */
export function readFiles(folder: string, paths: string[]): Map<string, Buffer> {
  const names = paths.flatMap((path) =>
    statSync(join(folder, path)).isFile()
      ? path
      : readdirSync(join(folder, path), { recursive: true, encoding: 'utf8' }).map((name) =>
          join(path, name),
        ),
  );
  const files = names.filter((name) => statSync(join(folder, name)).isFile());
  return new Map(files.map((name) => [name, readFileSync(join(folder, name))]));
}

/** At the versions that this Parkota was built with. What it does not know, such as its own parts, is left out. */
export function pinned(names: string[]): Versions {
  const installed: Versions = JSON.parse(readFileSync(join(APP_FOLDER, 'packages.json'), 'utf8'));
  return Object.fromEntries(Object.entries(installed).filter(([name]) => names.includes(name)));
}

function shippedFiles(folder: string, paths: string[]): Map<string, Buffer> {
  return new Map([...readFiles(folder, paths)].filter(([name]) => !/\.test\.tsx?$|stamp\.json$/.test(name)));
}

/** The file is named by its content, or npm would go on using the copy that it has. */
async function writePackage(
  vendor: string,
  manifest: Manifest,
  files: Map<string, Buffer>,
): Promise<Versions> {
  files.set('package.json', Buffer.from(JSON.stringify(manifest, null, 2)));
  const archive = await packRelease(
    new Map([...files].map(([name, content]) => [`package/${name}`, content])),
  );
  const digest = createHash('sha256').update(archive).digest('hex').slice(0, 8);
  const file = `${manifest.name.replace('@', '').replace('/', '-')}-${digest}.tgz`;
  writeFileSync(join(vendor, file), archive);
  return { [manifest.name]: `file:vendor/${file}` };
}

export function requireSources(): void {
  if (existsSync(join(PACKAGE_ROOT, 'shell/starter/src'))) return;
  throw new CommandError(
    "This copy of Parkota holds only one section's tools. Use the Parkota that the site runs.",
  );
}

/** Writes `vendor/`, and answers with what the section's package.json must say. */
export async function writeVendor(
  section: string,
): Promise<{ dependencies: Versions; devDependencies: Versions }> {
  const vendor = join(section, 'vendor');
  mkdirSync(vendor, { recursive: true });
  for (const old of readdirSync(vendor)) if (/^parkota-.*\.tgz$/.test(old)) rmSync(join(vendor, old));
  const { name, version, type, bin, engines, dependencies: ofServers } = readManifest(PACKAGE_ROOT);

  const dependencies = pinned(SHARED);
  for (const folder of LIBRARIES.map((path) => join(PACKAGE_ROOT, path))) {
    const files = shippedFiles(folder, ['src']);
    const imported = [...[...files.values()].join().matchAll(IMPORTED_PACKAGE)].map(([, one = '']) => one);
    const needs = pinned(imported.filter((one) => !SHARED.includes(one)));
    Object.assign(
      dependencies,
      await writePackage(vendor, { ...readManifest(folder), version, dependencies: needs }, files),
    );
  }
  const needs = pinned([...Object.keys(ofServers ?? {}), ...BUILD_TOOLS, ...CHECK_TOOLS]);
  const tools = await writePackage(
    vendor,
    { name, version, type, bin, engines, dependencies: needs },
    shippedFiles(PACKAGE_ROOT, TOOL_PATHS),
  );
  return { dependencies, devDependencies: { ...pinned(TYPES), ...tools } };
}
