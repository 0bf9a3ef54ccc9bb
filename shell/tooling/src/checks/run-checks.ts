import { TaskError } from '../workspace';
import { writeApiTypes } from './api-types';
import { checkImports } from './import-rule';
import { runTool } from './run-tool';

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
