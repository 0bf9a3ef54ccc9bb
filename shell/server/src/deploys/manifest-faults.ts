// What can be told of a release without running it. Each fault is a sentence that names its route or its cause.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { addressesOf, placeDocuments, type DocumentRecord } from '@parkota/contract/documents';
import { addressKey, covers, type Manifest } from '@parkota/contract/release';
import { CONTRACT_VERSION, NODE_ENTRY, patternsOf, ROUTER_EXPORTS, WEB_ENTRY } from '@parkota/contract/shell';
import semver from 'semver';
import { kindsOf } from '../documents/release-kinds';
import type { LocalRelease } from '../releases/release-store';
import type { Edition } from '../site/edition';

/** The same major version, and no earlier a minor one: a patch adds nothing that a section could need. */
function satisfies(provided: string, needed: string): boolean {
  const range = `^${needed.split('.', 2).join('.')}`;
  return semver.satisfies(provided, range, { includePrerelease: true });
}

export function compatibilityFaults(manifest: Manifest, provided: Record<string, string>): string[] {
  if (manifest.contract > CONTRACT_VERSION) {
    return [
      `It needs contract ${manifest.contract}, and this shell has ${CONTRACT_VERSION}. Upgrade the shell first.`,
    ];
  }
  const routerExports: readonly string[] = ROUTER_EXPORTS;
  // The contract's own modules are covered by its number, and a shell runs every earlier one.
  const libraries = Object.entries(manifest.shared).filter(
    ([name]) => !(name.startsWith('@parkota/') && name in provided),
  );
  return [
    ...libraries.flatMap(([name, needed]) => {
      const version = provided[name];
      if (!version) return `It needs the shared library ${name}, which this shell lacks.`;
      return satisfies(version, needed) ? [] : `It needs ${name} ${needed}, and this shell has ${version}.`;
    }),
    ...manifest.routerExports
      .filter((name) => !routerExports.includes(name))
      .map((name) => `It needs ${name} from react-router-dom, which this shell does not share.`),
  ];
}

export function missingFiles({ folder, manifest }: LocalRelease): string[] {
  const pageFiles = manifest.routes.flatMap((route) => (route.kind === 'page' ? route.files : []));
  const web = [
    WEB_ENTRY,
    ...manifest.files,
    ...pageFiles,
    ...manifest.kindPages.flatMap(({ files }) => files),
  ].map((file) => `web/${file}`);
  return [...new Set([`node/${NODE_ENTRY}`, ...web])]
    .filter((file) => !existsSync(join(folder, file)))
    .map((file) => `The archive lacks ${file}.`);
}

/** Only one of two routes with the same path could ever be reached. */
export function doubledRoutes({ routes }: Manifest): string[] {
  return routes.flatMap((route, index) => {
    const earlier = routes.slice(0, index).flatMap(patternsOf);
    return patternsOf(route)
      .filter((path) => earlier.some((other) => covers(other, path) && covers(path, other)))
      .map((path) => `${path} is listed twice.`);
  });
}

/** The paths that must go on answering. A redirect is not one, or no path could ever be given up. */
export function promisedPaths({ routes }: Edition, { name }: LocalRelease): string[] {
  return routes.flatMap(({ worker, route }) =>
    worker.release.name === name && route.kind !== 'redirect' ? patternsOf(route) : [],
  );
}

export function droppedFault(path: string): string {
  return `${path} is live, and this release drops it. Keep it, or add { path: '${path}', redirect: '/…' }.`;
}

export function droppedRoutes(
  release: LocalRelease,
  records: DocumentRecord[],
  promised: string[],
): string[] {
  const kinds = kindsOf(release).map((kind) => ({ ...kind, section: release.name }));
  const documents = placeDocuments(kinds, records).flatMap((one) => [
    ...addressesOf(one),
    ...one.formerPaths,
  ]);
  const ofDocuments = new Set(documents.map(addressKey));
  const kept = release.manifest.routes.flatMap(patternsOf);
  return promised
    .filter((path) => !ofDocuments.has(addressKey(path)) && !kept.some((pattern) => covers(pattern, path)))
    .map(droppedFault);
}
