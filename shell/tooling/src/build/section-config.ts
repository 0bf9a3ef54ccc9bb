import { join } from 'node:path';
import { ModuleFederationPlugin } from '@module-federation/enhanced/webpack';
import {
  containerName,
  EXPOSED_MODULE,
  NODE_ENTRY,
  SHARED_MODULES,
  WEB_ENTRY,
} from '@parkota/contract/shell';
import webpack, { type Configuration, type RuleSetRule } from 'webpack';
import { ROOT } from '../workspace';
import { assetPathPlugin, assetRules } from './assets';
import { dropPathComments } from './drop-path-comments';
import { preset } from './preset';
import { sourceMapPlugin } from './source-maps';

/** After its own, a section has the checkout's libraries and the kit, so it builds in any folder. */
const MODULE_FOLDERS = ['node_modules', join(ROOT, 'shell/app/node_modules'), join(ROOT, 'node_modules')];

const SIDE_RULES: Record<'web' | 'node', RuleSetRule> = {
  web: {
    test: /\.server\.tsx?$/,
    enforce: 'pre',
    loader: join(import.meta.dirname, 'server-only-loader.cjs'),
  },
  node: {
    test: /-(page|block)\.tsx$/,
    enforce: 'post',
    loader: join(import.meta.dirname, 'page-source-loader.cjs'),
  },
};

const UNUSED_IN_BROWSERS =
  /@module-federation[\\/](error-codes[\\/]dist[\\/]desc\.mjs|webpack-bundler-runtime[\\/]dist[\\/](init|getSharedFallbackGetter|installInitialConsumes)\.js)$/;

/** A section is built twice from one source, as a remote with one exposed module. */
export function sectionConfig(
  folder: string,
  name: string,
  side: 'web' | 'node',
  hasMaps = true,
): Configuration {
  const base = preset({ folder, side, namespace: name });
  const container = containerName(name);
  const isWeb = side === 'web';
  const fromShell = { singleton: true, import: false, requiredVersion: false } as const;
  return {
    ...base,
    entry: {},
    experiments: { ...base.experiments, css: true },
    resolve: { ...base.resolve, modules: MODULE_FOLDERS },
    output: {
      path: join(folder, 'dist', side),
      uniqueName: container,
      publicPath: isWeb ? 'auto' : '',
      cssChunkFilename: '[id].css',
      chunkFilename: isWeb ? '[id].js' : '[id].cjs',
      chunkLoadTimeout: 20_000,
    },
    module: {
      ...base.module,
      rules: [...(base.module?.rules ?? []), ...assetRules(name, side), SIDE_RULES[side]],
    },
    optimization: {
      ...base.optimization,
      // Node keeps every export, because the manifest is made from what the modules say of themselves.
      usedExports: isWeb,
      mangleExports: isWeb,
      // The usual ids are hashes of paths, so one source would be another release in each checkout.
      moduleIds: 'natural',
      chunkIds: 'natural',
    },
    plugins: [
      dropPathComments,
      hasMaps && sourceMapPlugin(folder, side),
      assetPathPlugin(side),
      isWeb &&
        new webpack.NormalModuleReplacementPlugin(
          UNUSED_IN_BROWSERS,
          join(import.meta.dirname, 'remote-entry-unused.js'),
        ),
      new ModuleFederationPlugin({
        name: container,
        filename: isWeb ? WEB_ENTRY : NODE_ENTRY,
        library: isWeb ? { type: 'var', name: container } : { type: 'commonjs-module' },
        exposes: { [`./${EXPOSED_MODULE}`]: { import: './src/section.ts', name: EXPOSED_MODULE } },
        shared: Object.fromEntries(SHARED_MODULES.map((module) => [module, fromShell])),
        shareStrategy: 'loaded-first',
        dts: false,
        dev: false,
        manifest: false,
        experiments: {
          externalRuntime: true,
          optimization: { disableSnapshot: true, disableRemote: true, target: side },
        },
      }),
    ],
  };
}
