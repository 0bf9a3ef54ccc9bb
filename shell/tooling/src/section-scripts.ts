import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from './build/build';
import { writeApiTypes } from './checks/api-types';
import { checkImports } from './checks/import-rule';
import { runTool } from './checks/run-checks';
import { ROOT, TaskError } from './workspace';

/** The root's settings narrowed to one section, so that another team's type error does not stop this one. */
function writeTypeConfig(folder: string): string {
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

function lint(folder: string): boolean {
  const faults = checkImports().filter((fault) => fault.startsWith(`${basename(folder)}/`));
  for (const fault of faults) console.error(fault);
  return [
    faults.length === 0,
    runTool('oxfmt', ['--check', folder]),
    runTool('oxlint', ['--type-aware', '--deny-warnings', folder]),
    runTool('tsc', ['--project', writeTypeConfig(folder)]),
  ].every(Boolean);
}

function test(folder: string, args: string[]): boolean {
  const env = { NODE_OPTIONS: '--experimental-vm-modules --disable-warning=ExperimentalWarning' };
  return runTool('jest', ['--roots', folder, ...args], env);
}

export async function runSectionScript([folder = '', script, ...args]: string[]): Promise<void> {
  if (script === 'build') return build([folder]);
  if (script === 'lint') await writeApiTypes();
  const hasPassed = script === 'lint' ? lint(folder) : test(folder, args);
  if (!hasPassed) throw new TaskError(`${basename(folder)}: ${script} failed.`);
}
