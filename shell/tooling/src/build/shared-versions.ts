import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CONTRACT_VERSION, SHARED_MODULES } from '@parkota/contract/shell';
import { ROOT } from '../workspace';

function versionOf(module: string): string {
  if (module.startsWith('@parkota/')) return `${CONTRACT_VERSION}.0.0`;
  const folder = module === 'react/jsx-runtime' ? 'react' : module;
  const manifest: { version: string } = JSON.parse(
    readFileSync(join(ROOT, 'node_modules', folder, 'package.json'), 'utf8'),
  );
  return manifest.version;
}

/** The installed version of all that a section takes from the shell, the federation runtime included. */
export function sharedVersions(): Record<string, string> {
  const modules = [...SHARED_MODULES, '@module-federation/runtime-core'];
  return Object.fromEntries(modules.map((module) => [module, versionOf(module)]));
}

/** The same, of the shell that a section is built against: a team's own copies give it only types. */
export function builtSharedVersions(): Record<string, string> {
  const app: { shared: Record<string, string> } = JSON.parse(
    readFileSync(join(ROOT, 'dist/app/app.json'), 'utf8'),
  );
  return app.shared;
}

/** The installed version of each package of the root's, so that a team can be given the same. */
export function installedVersions(): Record<string, string> {
  const { dependencies, devDependencies }: Record<string, object> = JSON.parse(
    readFileSync(join(ROOT, 'package.json'), 'utf8'),
  );
  return Object.fromEntries(
    Object.keys({ ...dependencies, ...devDependencies }).map((name) => [name, versionOf(name)]),
  );
}
