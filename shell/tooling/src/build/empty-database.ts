import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { copyFile, mkdir, mkdtemp, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { promisify } from 'node:util';
import { createGzip } from 'node:zlib';
import tar from 'tar-stream';
import { ROOT } from '../workspace';

const CACHE = join(ROOT, 'node_modules/.cache');
const { dependencies }: { dependencies: Record<string, string> } = JSON.parse(
  readFileSync(join(ROOT, 'package.json'), 'utf8'),
);
const CACHED = join(CACHE, `empty-database-${dependencies['@electric-sql/pglite']}.tar.gz`);

const CREATE = `
  import { PGlite } from '@electric-sql/pglite';
  await (await PGlite.create(process.argv[1])).close();`;

async function makeArchive(): Promise<void> {
  await mkdir(CACHE, { recursive: true });
  const scratch = await mkdtemp(join(CACHE, 'new-database-'));
  const [folder, archive] = [join(scratch, 'postgres'), join(scratch, 'archive')];
  try {
    // In a process of its own, which gives the memory back, and knows nothing of this machine's time zone or language.
    await promisify(execFile)(
      process.execPath,
      ['--liftoff-only', '--input-type=module', '--eval', CREATE, folder],
      { cwd: ROOT, env: { TZ: 'UTC' } },
    );
    const pack = tar.pack();
    for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
      const path = join(entry.parentPath, entry.name);
      const name = relative(folder, path);
      if (entry.isDirectory()) pack.entry({ name, type: 'directory' });
      else pack.entry({ name }, await readFile(path));
    }
    pack.finalize();
    await writeFile(archive, pack.pipe(createGzip()));
    await rename(archive, CACHED);
  } finally {
    await rm(scratch, { recursive: true });
  }
}

/** Creating an embedded database takes twice the memory of running one, so a first start only unpacks this. */
export async function addEmptyDatabase(output: string): Promise<void> {
  if (!existsSync(CACHED)) await makeArchive();
  await copyFile(CACHED, join(output, 'empty-database.tar.gz'));
}
