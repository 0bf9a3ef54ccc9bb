// The build tools run as a child process: their packages come only with a checkout or a team's repository.
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { sectionNameOf } from '@parkota/tooling/section-name';
import { PACKAGE_ROOT } from './built-files';
import { CommandError } from './command-error';
import { parseSection } from './remote/section-argument';

export const IS_CHECKOUT = existsSync(join(PACKAGE_ROOT, 'shell/tooling/bootstrap.js'));

export interface SectionFolder {
  name: string;
  folder: string;
}

/** The Parkota that builds a section: the one that its repository has installed, or else this checkout. */
export function toolsFor(section: string): string {
  const hasVendor = existsSync(join(section, 'vendor'));
  for (let folder = section; folder !== dirname(folder); folder = dirname(folder)) {
    const installed = join(folder, 'node_modules/parkota');
    if (existsSync(installed) && existsSync(join(folder, 'node_modules/@parkota/kit'))) return installed;
  }
  if (IS_CHECKOUT) return PACKAGE_ROOT;
  throw new CommandError(
    hasVendor
      ? `The section's tools are not installed. Run \`npm install\` in ${section}.`
      : `${section} has no build tools. Start from \`parkota new\`, or deploy a dist/release.tgz that was built elsewhere.`,
  );
}

/** `path` is relative to the caller's directory. */
export function sectionAt(path: string): SectionFolder {
  const folder = resolve(path);
  if (!existsSync(join(folder, 'src/section.ts'))) {
    const fault = existsSync(folder) ? 'has no src/section.ts' : 'does not exist';
    throw new CommandError(`${folder} ${fault}. Name a section's folder, such as mfe-services.`);
  }
  return { name: parseSection(sectionNameOf(folder)), folder };
}

export function checkoutSections(): SectionFolder[] {
  return readdirSync(PACKAGE_ROOT)
    .filter((name) => name.startsWith('mfe-') && existsSync(join(PACKAGE_ROOT, name, 'src/section.ts')))
    .map((name) => sectionAt(join(PACKAGE_ROOT, name)));
}

/** All that it prints goes to standard error, because a command's --json output must stand alone. */
export function startTask(tools: string, ...task: string[]): ChildProcess {
  return spawn(process.execPath, ['--import', 'tsx', 'shell/tooling/src/tasks.ts', ...task], {
    cwd: tools,
    stdio: ['ignore', 2, 2, 'ipc'],
    serialization: 'advanced',
  });
}

async function finish(task: ChildProcess, name: string): Promise<void> {
  const [code] = await once(task, 'exit');
  if (code !== 0) throw new CommandError(`The ${name} failed; the cause is above.`);
}

/** In a checkout, builds the shell and these sections if they are out of date. An installed Parkota comes built. */
export async function buildShell(...sections: string[]): Promise<void> {
  if (IS_CHECKOUT) await finish(startTask(PACKAGE_ROOT, 'build', 'app', ...sections), 'build');
}

export function runSectionScript(folder: string, script: string, args: string[] = []): Promise<void> {
  return finish(startTask(toolsFor(folder), 'section', folder, script, ...args), script);
}
