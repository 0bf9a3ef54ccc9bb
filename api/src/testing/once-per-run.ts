import { existsSync } from 'node:fs';
import { mkdtemp, rename } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Set by tests/support/run-folder.js. A script that runs without jest or Playwright has none. */
export const RUN_FOLDER = process.env.TEST_RUN_FOLDER;

/** A folder that `fill` fills once for all the workers of a run. No later run sees it, so it cannot go stale. */
export async function oncePerRun(name: string, fill: (folder: string) => Promise<unknown>) {
  const folder = join(RUN_FOLDER ?? (await mkdtemp(join(tmpdir(), 'parkota-run-'))), name);
  if (existsSync(folder)) return folder;
  const draft = await mkdtemp(`${folder}-`);
  await fill(draft);
  await rename(draft, folder).catch((error) => {
    // Another worker may have finished first.
    if (!existsSync(folder)) throw error;
  });
  return folder;
}
