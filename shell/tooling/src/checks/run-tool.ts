import { spawnSync } from 'node:child_process';
import { delimiter, join } from 'node:path';
import { ROOT } from '../workspace';

/** Installed, the tools are beside this package and not in it. */
const BINS = [join(ROOT, 'node_modules/.bin'), join(ROOT, '../.bin')];

/** Runs one of the workspace's tools, and says whether it succeeded. */
export function runTool(name: string, args: string[], env: Record<string, string> = {}, cwd = ROOT): boolean {
  const PATH = [...BINS, process.env.PATH].join(delimiter);
  return spawnSync(name, args, { cwd, stdio: 'inherit', env: { ...process.env, PATH, ...env } }).status === 0;
}
