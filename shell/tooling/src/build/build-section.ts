import { existsSync } from 'node:fs';
import { readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { KINDS_FILE, MAPS_FOLDER, packRelease, type ReleaseFiles } from '@parkota/contract/release';
import type { Compilation } from 'webpack';
import { sectionNameOf } from '../section-name';
import { TaskError } from '../workspace';
import { PUBLIC_FOLDER } from './assets';
import { compile, inputsOf } from './compile';
import { compressFolder } from './compress';
import { describeSection } from './describe-section';
import { sectionConfig } from './section-config';
import { withoutStars } from './source-maps';

/** What both sides have written to `output`, with the manifest that describes it. */
export async function releaseFiles(name: string, web: Compilation, output: string): Promise<ReleaseFiles> {
  const { manifest, kinds } = await describeSection(name, web, join(output, 'node'));
  const files: ReleaseFiles = new Map([['manifest.json', Buffer.from(JSON.stringify(manifest, null, 2))]]);
  files.set(KINDS_FILE, Buffer.from(JSON.stringify(kinds)));
  for (const side of ['web', 'node', MAPS_FOLDER].filter((part) => existsSync(join(output, part)))) {
    const entries = await readdir(join(output, side), { recursive: true, withFileTypes: true });
    for (const entry of entries.filter((one) => one.isFile())) {
      const path = join(entry.parentPath, entry.name);
      const content = await readFile(path);
      const packedAs = relative(output, path).replace(`node/${PUBLIC_FOLDER}`, 'web/');
      files.set(packedAs, side === MAPS_FOLDER ? withoutStars(content) : content);
    }
  }
  return files;
}

/** Builds the section in `mfe-NAME`, alone, into `mfe-NAME/dist/release.tgz`. */
export async function buildSection(folder: string): Promise<string[]> {
  if (!existsSync(join(folder, 'src/section.ts'))) {
    throw new TaskError(`${folder} is not a section: it has no src/section.ts.`);
  }
  const name = sectionNameOf(folder);
  const output = join(folder, 'dist');
  await rm(output, { recursive: true, force: true });

  const web = await compile(sectionConfig(folder, name, 'web'));
  const [node] = await Promise.all([
    compile(sectionConfig(folder, name, 'node')),
    compressFolder(join(output, 'web')),
  ]);
  await writeFile(join(output, 'release.tgz'), await packRelease(await releaseFiles(name, web, output)));
  return [...inputsOf(web), ...inputsOf(node)];
}
