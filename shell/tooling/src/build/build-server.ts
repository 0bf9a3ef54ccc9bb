import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { ROOT } from '../workspace';
import { compile, inputsOf } from './compile';
import { addEmptyDatabase } from './empty-database';
import { PARSER_OPTIONS, preset } from './preset';

/** Bundles the workspace's own server code. Other packages stay outside, as the root's `dependencies`. */
export async function buildServer(output: string): Promise<string[]> {
  await rm(output, { recursive: true, force: true });
  const base = preset({ folder: join(ROOT, 'shell/cli'), side: 'node', namespace: 'server' });
  const compilation = await compile({
    ...base,
    entry: {
      main: './src/main.ts',
      'render-worker': join(ROOT, 'shell/server/src/render/worker.ts'),
      'database-worker': join(ROOT, 'api/src/platform/db/embedded/worker.ts'),
      'task-process': join(ROOT, 'api/src/task-process.ts'),
    },
    output: {
      path: output,
      filename: '[name].js',
      chunkFilename: '[name].js',
      module: true,
      chunkFormat: 'module',
      chunkLoading: 'import',
    },
    externalsType: 'module-import',
    externals: [({ request }, done) => done(null, /^(\.|\/|@parkota\/)/.test(request) ? undefined : request)],
    module: {
      ...base.module,
      parser: { javascript: { ...PARSER_OPTIONS, importMeta: false, worker: false } },
    },
    node: false,
    optimization: { minimize: false, chunkIds: 'named', nodeEnv: false },
  });
  await addEmptyDatabase(output);
  return inputsOf(compilation);
}
