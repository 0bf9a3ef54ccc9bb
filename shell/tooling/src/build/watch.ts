import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { packRelease, versionOf } from '@parkota/contract/release';
import type { BuildReport } from '@parkota/contract/shell';
import webpack, { type Compilation, type Configuration, type Stats } from 'webpack';
import { sectionNameOf } from '../section-name';
import { releaseFiles } from './build-section';
import { throwErrors } from './compile';
import { sectionConfig } from './section-config';

/** The build of a release, without the steps that only make it smaller or map it. */
function quickConfig(folder: string, side: 'web' | 'node', output: string): Configuration {
  const base = sectionConfig(folder, sectionNameOf(folder), side, false);
  return {
    ...base,
    cache: { type: 'memory' },
    output: { ...base.output, path: join(output, side), clean: true },
    optimization: { ...base.optimization, minimize: false, concatenateModules: false, mangleExports: false },
  };
}

function watchSection(folder: string, output: string): void {
  const section = sectionNameOf(folder);
  const latest = new Map<string | undefined, Compilation>();

  async function buildReport(failure: Error | null, results: Stats[]): Promise<BuildReport> {
    try {
      if (failure) throw failure;
      // A change to a *.server.ts file may rebuild one side alone.
      for (const { compilation } of results) latest.set(compilation.name, compilation);
      for (const compilation of latest.values()) throwErrors(compilation);
      const web = latest.get('web');
      if (!web) throw new Error('The build for browsers did not run.');
      const files = await releaseFiles(section, web, output);
      return { section, version: versionOf(files), archive: await packRelease(files) };
    } catch (error) {
      return {
        section,
        errors: stripVTControlCharacters(error instanceof Error ? error.message : String(error)),
      };
    }
  }

  const compiler = webpack([quickConfig(folder, 'web', output), quickConfig(folder, 'node', output)]);
  const watching = compiler.watch(
    { aggregateTimeout: 20, ignored: '**/node_modules/**' },
    (failure, stats) => {
      // The next build must not write over the files that are being read.
      watching?.suspend();
      void buildReport(failure, stats?.stats ?? []).then((report) => {
        process.send?.(report);
        return watching?.resume();
      });
    },
  );
}

/** Builds the sections into a scratch folder at each change, and sends the results to `parkota dev`. */
export function watch([scratchFolder = '', ...folders]: string[]): void {
  process.on('disconnect', () => process.exit());
  for (const folder of folders) watchSection(folder, join(scratchFolder, sectionNameOf(folder)));
}
