const path = require('node:path');

/**
 * Makes the module of a page or a block tell its own file, by which the manifest names its scripts.
 * @this {import('webpack').LoaderContext<{}>}
 * @param {string} source
 * @param {string} [map]
 */
module.exports = function pageSourceLoader(source, map) {
  const file = JSON.stringify(path.relative(this.rootContext, this.resourcePath));
  this.callback(null, `${source}\nexport const sourceFile = ${file};\n`, map);
};
