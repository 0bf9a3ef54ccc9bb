import webpack, { type Compiler } from 'webpack';

const PATH_COMMENT = /^(;\/\/|\/\/ (EXTERNAL MODULE|NAMESPACE OBJECT):) \.\.\/.*$/gm;

/**
 * In code that is not minified, webpack heads each module with its path. Those outside the section depend on where it
 * was built, so they would make one source two releases, and tell the builder's folders to all who download one.
 */
export function dropPathComments(compiler: Compiler): void {
  compiler.hooks.compilation.tap('drop-path-comments', (compilation) => {
    const stage = webpack.Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_SIZE;
    compilation.hooks.processAssets.tap({ name: 'drop-path-comments', stage }, (assets) => {
      for (const [name, source] of Object.entries(assets).filter(([file]) => file.endsWith('.cjs'))) {
        // Their lines stay, empty, so that the source map is still right.
        const { source: whole, map } = source.sourceAndMap({ columns: false });
        const code = whole.toString().replace(PATH_COMMENT, '');
        const { RawSource, SourceMapSource } = webpack.sources;
        compilation.updateAsset(name, map ? new SourceMapSource(code, name, map) : new RawSource(code));
      }
    });
  });
}
