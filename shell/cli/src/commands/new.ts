import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { isReserved } from '@parkota/contract/release';
import { Command } from 'commander';
import { PACKAGE_ROOT } from '../built-files';
import { CommandError } from '../command-error';
import { originOf } from '../remote/remote';
import { sectionArgument } from '../remote/section-argument';
import { readVariables } from '../settings/settings';
import { pinned, readFiles, readManifest, requireSources, writeVendor } from '../team/vendor';
import { buildShell, IS_CHECKOUT } from '../tooling';

const STARTER = join(PACKAGE_ROOT, 'shell/starter');
const SCRIPTS = {
  dev: 'parkota dev .',
  build: 'parkota build',
  lint: 'parkota lint',
  format: 'oxfmt src',
  test: 'parkota test',
  deploy: 'parkota deploy .',
};

const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

function write(folder: string, files: Iterable<[string, string | Buffer]>): void {
  for (const [name, content] of files) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

/** A name that begins with a dot is kept as `dot-…`, because npm leaves some of those out of a package. */
function starterFiles(folder: string, path: string, name: string): [string, string][] {
  const title = name.replace(/^./, (first) => first.toUpperCase()).replaceAll('-', ' ');
  return [...readFiles(folder, [path])].map(([file, content]) => [
    file.replace(/^dot-/, '.'),
    content.toString().replace(/[sS]tarter/g, (word) => (word === 'starter' ? name : title)),
  ]);
}

/** Beside the site's own sections it is one of the workspace, like them. */
function joinWorkspace(folder: string, name: string): string[] {
  const { scripts, dependencies } = readManifest(join(PACKAGE_ROOT, 'mfe-services'));
  const manifest = { name: `@parkota/mfe-${name}`, private: true, type: 'module', scripts, dependencies };
  write(folder, [['package.json', json(manifest)]]);
  return ['npm run pnpm -- install', `npx parkota dev mfe-${name}`];
}

async function makeRepository(folder: string, name: string, url: string): Promise<string[]> {
  const { dependencies, devDependencies } = await writeVendor(folder);
  const manifest = { name: `mfe-${name}`, private: true, type: 'module', scripts: SCRIPTS };
  // The site itself may be on this machine's usual port.
  const port = new URL(url).port === '3000' ? 'PORT=3001\n' : '';
  write(folder, [
    ...starterFiles(join(STARTER, 'repository'), '.', name),
    ...readFiles(PACKAGE_ROOT, ['.oxfmtrc.json', '.oxlintrc.json']),
    [
      'package.json',
      json({ ...manifest, dependencies: { ...dependencies, ...pinned(['lucide']) }, devDependencies }),
    ],
    ['tsconfig.json', json({ extends: 'parkota/tsconfig.base.json', include: ['src'] })],
    ['.env', `PARKOTA_URL=${url}\nPARKOTA_TOKEN=\n${port}`],
  ]);
  return [`cd mfe-${name}`, 'npm install', 'npm run dev'];
}

async function makeSection(name: string, options: { url?: string }): Promise<void> {
  requireSources();
  const url = originOf(options.url ?? readVariables().PARKOTA_URL ?? 'http://localhost:3000');
  const folder = resolve(`mfe-${name}`);
  if (isReserved(`/${name}`))
    throw new CommandError(`The site itself answers /${name}. Choose another name.`);
  if (existsSync(folder) && readdirSync(folder).length > 0) {
    throw new CommandError(`${folder} exists already. Choose another name, or another folder.`);
  }
  await buildShell();
  write(folder, starterFiles(STARTER, 'src', name));
  const isInWorkspace = IS_CHECKOUT && dirname(folder) === PACKAGE_ROOT;
  const steps = isInWorkspace ? joinWorkspace(folder, name) : await makeRepository(folder, name, url);
  console.log(`Made mfe-${name}, with a page at /${name}. Next:\n  ${steps.join('\n  ')}`);
}

export const newCommand = new Command('new')
  .description('make a section in a folder of its own, with all that it needs to be built and deployed')
  .addArgument(sectionArgument())
  .option('--url <url>', 'the site that it is for (default: PARKOTA_URL)')
  .action(makeSection);
