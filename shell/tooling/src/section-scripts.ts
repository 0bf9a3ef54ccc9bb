import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from './build/build';
import { writeApiTypes } from './checks/api-types';
import { sectionImportFaults } from './checks/import-rule';
import { runTool } from './checks/run-tool';
import { IS_CHECKOUT, ROOT, TaskError } from './workspace';

/** The section's own, or the root's narrowed to it, so that another team's type error does not stop this one. */
function typeConfigOf(folder: string): string {
  if (existsSync(join(folder, 'tsconfig.json'))) return join(folder, 'tsconfig.json');
  const cache = join(folder, 'node_modules/.cache');
  const config = {
    extends: join(ROOT, 'tsconfig.base.json'),
    include: [join(folder, 'src')],
    exclude: [join(folder, '**/*.test.ts'), join(folder, '**/*.test.tsx'), join(folder, '**/testing')],
  };
  mkdirSync(cache, { recursive: true });
  writeFileSync(join(cache, 'tsconfig.json'), JSON.stringify(config));
  return join(cache, 'tsconfig.json');
}

/** Where the tools' settings are. */
const homeOf = (folder: string): string => (IS_CHECKOUT ? ROOT : folder);

async function lint(folder: string): Promise<boolean> {
  if (IS_CHECKOUT) await writeApiTypes();
  const faults = sectionImportFaults(folder);
  for (const fault of faults) console.error(fault);
  const source = join(folder, 'src');
  return [
    faults.length === 0,
    runTool('oxfmt', ['--check', source], {}, homeOf(folder)),
    runTool('oxlint', ['--type-aware', '--deny-warnings', source], {}, homeOf(folder)),
    runTool('tsc', ['--project', typeConfigOf(folder)]),
  ].every(Boolean);
}

function test(folder: string, args: string[]): boolean {
  const env = { NODE_OPTIONS: '--experimental-vm-modules --disable-warning=ExperimentalWarning' };
  const place = [
    '--roots',
    join(folder, 'src'),
    '--rootDir',
    homeOf(folder),
    '--config',
    join(ROOT, 'jest.config.js'),
  ];
  return runTool('jest', [...place, ...args], env, homeOf(folder));
}

export async function runSectionScript([folder = '', script, ...args]: string[]): Promise<void> {
  if (script === 'build') return build([folder]);
  if (script === 'journeys') await build([]);
  const hasPassed =
    script === 'lint'
      ? await lint(folder)
      : script === 'journeys'
        ? runTool('playwright', ['test', join(folder, 'journeys'), ...args])
        : test(folder, args);
  if (!hasPassed) throw new TaskError(`${basename(folder)}: ${script} failed.`);
}
