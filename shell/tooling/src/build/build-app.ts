import { createHash } from 'node:crypto';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import webpack, { type Configuration } from 'webpack';
import { ROOT } from '../workspace';
import { compile, inputsOf } from './compile';
import { compressFolder } from './compress';
import { preset } from './preset';
import { installedVersions, sharedVersions } from './shared-versions';

const FONT = '@fontsource-variable/bricolage-grotesque/files/bricolage-grotesque-latin-wght-normal.woff2';

function hostConfig(side: 'web' | 'node', vitalsScript = ''): Configuration {
  const base = preset({ folder: join(ROOT, 'shell/app'), side, namespace: 'shell' });
  const pureRouter = {
    test: /[\\/]react-router[\\/].*\.mjs$/,
    loader: join(import.meta.dirname, 'pure-router-loader.cjs'),
  };
  return {
    ...base,
    module: { ...base.module, rules: [...(base.module?.rules ?? []), pureRouter] },
    plugins: [
      new webpack.NormalModuleReplacementPlugin(
        /runtime-core[\\/]dist[\\/].*[\\/](SnapshotHandler|preload)\.js$/,
        join(import.meta.dirname, 'federation-unused.js'),
      ),
      new webpack.DefinePlugin({
        SHARED_VERSIONS: JSON.stringify(sharedVersions()),
        VITALS_SCRIPT: JSON.stringify(vitalsScript),
        // The switches by which the federation runtime leaves out what is not used.
        ENV_TARGET: JSON.stringify(side),
        FEDERATION_OPTIMIZE_NO_SNAPSHOT_PLUGIN: true,
        FEDERATION_OPTIMIZE_NO_REMOTE: false,
        FEDERATION_OPTIMIZE_NO_SHARED: false,
        FEDERATION_ALLOW_NEW_FUNCTION: false,
        FEDERATION_BUILD_IDENTIFIER: JSON.stringify(''),
      }),
    ],
  };
}

/** Builds the host: one script for browsers, another for their vitals, and the renderer that the shell's server loads. */
export async function buildApp(output: string): Promise<string[]> {
  await rm(output, { recursive: true, force: true });
  // Apart, and not by `import()`, for which every page would carry webpack's loader of chunks.
  const vitals = await compile({
    ...hostConfig('web'),
    name: 'vitals',
    entry: { vitals: './src/browser/vitals.ts' },
    output: { path: join(output, 'web'), filename: '[name].[contenthash:12].js' },
  });
  const [vitalsScript] = vitals.entrypoints.get('vitals')?.getFiles() ?? [];
  const web = await compile({
    ...hostConfig('web', `/assets/shell/${vitalsScript}`),
    entry: { shell: './src/browser/main.tsx' },
    output: {
      path: join(output, 'web'),
      filename: '[name].[contenthash:12].js',
      uniqueName: 'parkota_shell',
    },
  });
  const node = await compile({
    ...hostConfig('node'),
    entry: './src/server/renderer.tsx',
    output: { path: output, filename: 'render.cjs', library: { type: 'commonjs2' } },
  });

  const font = await readFile(createRequire(import.meta.url).resolve(FONT));
  const fontName = `headings.${createHash('sha256').update(font).digest('hex').slice(0, 12)}.woff2`;
  await writeFile(join(output, 'web', fontName), font);
  await compressFolder(join(output, 'web'));

  const [script] = web.entrypoints.get('shell')?.getFiles() ?? [];
  const files = { script: `/assets/shell/${script}`, font: `/assets/shell/${fontName}` };
  await writeFile(join(output, 'app.json'), JSON.stringify({ files, shared: sharedVersions() }));
  await writeFile(join(output, 'packages.json'), JSON.stringify(installedVersions()));
  return [vitals, web, node].flatMap(inputsOf);
}
