// The global setup of jest and of Playwright: a folder for what oncePerRun() makes, which ends with the run.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export default function openRunFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'parkota-run-'));
  process.env.TEST_RUN_FOLDER = folder;
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
}
