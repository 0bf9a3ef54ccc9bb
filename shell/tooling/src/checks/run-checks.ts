import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { ROOT, TaskError } from '../workspace';
import { writeApiTypes } from './api-types';
import { checkImports } from './import-rule';

/** Runs one of the workspace's tools, and says whether it succeeded. */
export function runTool(name: string, args: string[], env: Record<string, string> = {}): boolean {
  const bin = join(ROOT, 'node_modules/.bin');
  const options = {
    cwd: ROOT,
    stdio: 'inherit',
    env: { ...process.env, PATH: `${bin}:${process.env.PATH}`, ...env },
  } as const;
  return spawnSync(join(bin, name), args, options).status === 0;
}

function followsImportRule(): boolean {
  const faults = checkImports();
  for (const fault of faults) console.error(fault);
  return faults.length === 0;
}

/** Whether each static check passed, by its name. */
export async function runChecks(): Promise<[name: string, hasPassed: boolean][]> {
  await writeApiTypes();
  const checks: Record<string, () => boolean> = {
    format: () => runTool('oxfmt', ['--check']),
    lint: () => runTool('oxlint', ['--type-aware', '--deny-warnings']),
    types: () => runTool('tsc', []),
    imports: followsImportRule,
  };
  return Object.entries(checks).map(([name, run]) => {
    console.error(`Checking ${name}…`);
    return [name, run()];
  });
}

export async function check(): Promise<void> {
  const failed = (await runChecks()).filter(([, hasPassed]) => !hasPassed);
  if (failed.length > 0) throw new TaskError(`Failed: ${failed.map(([name]) => name).join(', ')}.`);
}
