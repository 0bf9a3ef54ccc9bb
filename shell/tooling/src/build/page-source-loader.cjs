const path = require('node:path');

/**
 * Makes the module of a page or a block tell its own file, by which the manifest names its scripts.
 * @this {import('webpack').LoaderContext<{}>}
 * @param {string} source
 */
module.exports = function pageSourceLoader(source) {
  return `${source}\nexport const sourceFile = ${JSON.stringify(path.relative(this.rootContext, this.resourcePath))};\n`;
};
