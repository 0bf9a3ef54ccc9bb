import { basename, join, resolve } from 'node:path';
import { IS_CHECKOUT, ROOT, sectionFolders } from '../workspace';
import { isUpToDate, writeStamp } from './stamp.js';

interface Target {
  label: string;
  output: string;
  /** Builds, and returns the files and folders that it read. Webpack is loaded only when there is work. */
  run: () => Promise<string[]>;
}

function targetOf(name: string): Target {
  if (name === 'server' || name === 'app') {
    const output = join(ROOT, 'dist', name);
    return name === 'server'
      ? {
          label: 'the servers',
          output,
          run: async () => (await import('./build-server')).buildServer(output),
        }
      : { label: 'the shell', output, run: async () => (await import('./build-app')).buildApp(output) };
  }
  const folder = resolve(name);
  return {
    label: basename(folder),
    output: join(folder, 'dist'),
    run: async () => (await import('./build-section')).buildSection(folder),
  };
}

/** Builds what is out of date among `server`, `app` and sections' folders; with no names, among everything. */
export async function build(names: string[]): Promise<void> {
  const wanted = names.length > 0 ? names : ['server', ...sectionFolders()];
  // A section's routes are read by loading it in the shell's renderer.
  const needsApp = IS_CHECKOUT && wanted.some((name) => name !== 'server');
  const targets = [...new Set(needsApp ? ['app', ...wanted] : wanted)].map(targetOf);
  const stale = targets.filter(({ output }) => !isUpToDate(output));
  for (const [index, { label, output, run }] of stale.entries()) {
    console.error(`Building ${label} (${index + 1} of ${stale.length})…`);
    const startedAt = Date.now();
    writeStamp(output, await run(), startedAt);
  }
}
