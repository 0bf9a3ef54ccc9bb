import { createRequire } from 'node:module';
import { join } from 'node:path';
import { minify } from '@swc/core';
import webpack, { type Compiler, type Configuration } from 'webpack';
import { ROOT } from '../workspace';
import { packagesDigest } from './lockfile.js';

const require = createRequire(import.meta.url);

/** Importing what does not exist is an error, and `createRequire` is left to run time. */
export const PARSER_OPTIONS = { exportsPresence: 'error', createRequire: false } as const;

interface PresetOptions {
  /** The package that is built. Its `node_modules/.cache` holds webpack's cache. */
  folder: string;
  side: 'web' | 'node';
  /** Keeps its styles' class names apart from those of other builds, and the same on both sides. */
  namespace: string;
}

/** Has Chromium compile a script on another thread as it arrives, and not function by function on the page's own. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad\n';

/** SWC's minifier: as small as Terser's output, in a tenth of the time. */
function swcMinifier(compiler: Compiler): void {
  compiler.hooks.compilation.tap('minify', (compilation) => {
    const stage = webpack.Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_SIZE;
    compilation.hooks.processAssets.tapPromise({ name: 'minify', stage }, async (assets) => {
      for (const [name, source] of Object.entries(assets).filter(([file]) => file.endsWith('.js'))) {
        const { source: whole, map: wholeMap } = source.sourceAndMap({ columns: false });
        const given = whole.toString();
        const options = { module: false, compress: true, mangle: true, sourceMap: Boolean(wholeMap) };
        const { code, map } = await minify(given, options);
        const { ConcatSource, RawSource, SourceMapSource } = webpack.sources;
        const small =
          map && wholeMap
            ? new SourceMapSource(code, name, { ...JSON.parse(map), sources: [name] }, given, wholeMap, true)
            : new RawSource(code);
        compilation.updateAsset(name, new ConcatSource(COMPILE_HINT, small));
      }
    });
  });
}

/** What every build shares. */
export function preset({ folder, side, namespace }: PresetOptions): Configuration {
  const styles = { ssr: true, namespace, displayName: false, fileName: false, minify: true, pure: true };
  const swc = {
    swcrc: false,
    jsc: {
      target: 'es2022',
      parser: { syntax: 'typescript', tsx: true },
      transform: { react: { runtime: 'automatic' } },
      experimental: {
        plugins: [[require.resolve('@swc/plugin-styled-components'), styles]],
        cacheRoot: join(ROOT, 'node_modules/.cache/swc'),
      },
    },
  };
  return {
    name: side,
    mode: 'production',
    context: folder,
    target: side === 'web' ? ['web', 'es2022'] : 'node20',
    devtool: false,
    performance: false,
    cache: {
      type: 'filesystem',
      cacheDirectory: join(folder, 'node_modules/.cache/webpack'),
      version: packagesDigest(folder),
      buildDependencies: { config: [`${import.meta.dirname}/`] },
    },
    resolve: { extensions: ['.ts', '.tsx', '...'] },
    module: {
      parser: { javascript: PARSER_OPTIONS },
      rules: [
        { test: /\.tsx?$/, loader: require.resolve('swc-loader'), options: swc },
        { resourceQuery: /^\?inline$/, type: 'asset/inline' },
      ],
    },
    optimization: { minimize: side === 'web', minimizer: [swcMinifier] },
  };
}
