// A release's files are served under its version, which is a digest of them. So no build can hold their address,
// and both sides learn it as they start: the same path, or a page would not hydrate as it was drawn.
import { ASSET_PATH_GLOBAL } from '@parkota/contract/shell';
import webpack, { type Compiler, type RuleSetRule } from 'webpack';

/** What the server's build puts here goes among the browser's files: a loader may name a picture that no script does. */
export const PUBLIC_FOLDER = 'public/';

const FILES = /\.(avif|gif|ico|jpe?g|png|svg|webp|woff2?|ttf|otf|mp3|mp4|webm|pdf)$/i;
/** Here `new URL('./file', import.meta.url)` on the server means a file to read, and not an address to show. */
const READS_FILES = [/node_modules/, /\.server\.tsx?$/];

export function assetRules(section: string, side: 'web' | 'node'): RuleSetRule[] {
  const generator = {
    filename: '[contenthash:16][ext]',
    outputPath: side === 'node' ? PUBLIC_FOLDER : undefined,
  };
  const served = { type: 'asset/resource', generator };
  const toRead: RuleSetRule = { dependency: 'url', issuer: READS_FILES, generator: { publicPath: './' } };
  return [
    {
      resourceQuery: { not: /^\?inline$/ },
      scheme: { not: 'data' },
      oneOf: [
        ...(side === 'node' ? [toRead] : []),
        { dependency: 'url', ...served },
        { test: FILES, ...served },
      ],
    },
    { test: /\.[cm]?[jt]sx?$/, exclude: READS_FILES, parser: { url: 'relative' } },
    {
      test: /\.module\.css$/,
      type: 'css/module',
      parser: { namedExports: false },
      generator: { localIdentName: `${section}-[local]-[hash:6]` },
    },
  ];
}

class AssetPath extends webpack.RuntimeModule {
  constructor(private readonly side: 'web' | 'node') {
    super('asset path', webpack.RuntimeModule.STAGE_ATTACH);
  }

  override generate(): string {
    const { publicPath } = webpack.RuntimeGlobals;
    const path =
      this.side === 'web' ? `new URL(${publicPath}).pathname` : `globalThis.${ASSET_PATH_GLOBAL} ?? ''`;
    return `${publicPath} = ${path};`;
  }
}

export function assetPathPlugin(side: 'web' | 'node'): (compiler: Compiler) => void {
  return (compiler) =>
    compiler.hooks.thisCompilation.tap('asset-path', (compilation) => {
      compilation.hooks.runtimeRequirementInTree
        .for(webpack.RuntimeGlobals.publicPath)
        .tap({ name: 'asset-path', stage: -1 }, (chunk) =>
          compilation.addRuntimeModule(chunk, new AssetPath(side)),
        );
    });
}
