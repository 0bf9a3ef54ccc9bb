import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { CommandError } from '../command-error';
import { readManifest, requireSources, writeVendor } from '../team/vendor';
import { buildShell, IS_CHECKOUT, sectionAt } from '../tooling';

async function renewTools(path: string): Promise<void> {
  requireSources();
  const { folder } = sectionAt(path);
  if (!existsSync(join(folder, 'vendor'))) {
    const advice = IS_CHECKOUT ? " A section in the site's checkout needs none." : '';
    throw new CommandError(`${folder} has no vendor folder, as \`parkota new\` makes it.${advice}`);
  }
  const manifest = readManifest(folder);
  await buildShell();
  const { dependencies, devDependencies } = await writeVendor(folder);
  manifest.dependencies = { ...manifest.dependencies, ...dependencies };
  manifest.devDependencies = { ...manifest.devDependencies, ...devDependencies };
  writeFileSync(join(folder, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);
  console.log(
    "The section has this Parkota's kit and tools. Run `npm install` there, and commit the changes.",
  );
}

export const toolsCommand = new Command('tools')
  .description("give a section in its own repository this Parkota's kit and tools, after an upgrade")
  .argument('[folder]', "the section's folder", '.')
  .action(renewTools);
