import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

const manifestIn = (folder: string) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

/** The folder of the package that Node gives to code in `from`. An optional one may not be installed. */
function findPackage(name: string, from: string) {
  const folders = createRequire(join(from, 'index.js')).resolve.paths(`${name}/`);
  const found = folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
  return found && realpathSync(found);
}

/** The native code for another C library, which npm may install and pnpm does not. */
const isForAnotherSystem = (name: string) => /musl|wasm32/.test(name);

/** Every import between packages that this Parkota's servers can reach, such as `pg@8.23.1 > pg-pool@3.14.0`. */
export function packagesLoadedFrom(parkota: string) {
  const imports = new Set<string>();
  const reached = new Map([[join(parkota, 'dist/server'), manifestIn(parkota)]]);
  for (const [folder, { name, version, dependencies, optionalDependencies }] of reached) {
    for (const needed of Object.keys({ ...dependencies, ...optionalDependencies })) {
      const found = !isForAnotherSystem(needed) && findPackage(needed, folder);
      if (!found) continue;
      reached.set(found, manifestIn(found));
      imports.add(`${name}@${version} > ${needed}@${reached.get(found).version}`);
    }
  }
  return [...imports].toSorted();
}
