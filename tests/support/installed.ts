// Parkota as someone has it who has no checkout.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ROOT, run } from './site';

/** With this machine's own settings for npm, such as its registry. Throws if it fails. */
export async function succeed(command: string, args: string[], cwd: string, env = {}) {
  const { code, stdout, output } = await run(command, args, { cwd, env: { ...process.env, ...env } }).exited;
  if (code !== 0) throw new Error(`${command} ${args.join(' ')} failed:\n${output}`);
  return stdout.trim();
}

export const packParkota = async (folder: string) =>
  join(folder, await succeed('npm', ['pack', '--silent', '--pack-destination', folder], ROOT));

/** Answers with the path of the command. */
export async function installParkota(project: string, source: string) {
  await writeFile(join(project, 'package.json'), '{}');
  await succeed('npm', ['install', '--no-audit', '--no-fund', source], project);
  return join(project, 'node_modules/.bin/parkota');
}
