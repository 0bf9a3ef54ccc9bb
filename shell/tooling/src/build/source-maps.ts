import { isAbsolute, relative } from 'node:path';
import { MAPS_FOLDER } from '@parkota/contract/release';
import webpack from 'webpack';
import { ROOT } from '../workspace';

/** A name that is the same wherever the section is built, or one source would be two releases. */
function sourceName(folder: string, file: string): string {
  const inPackage = /.*[\\/]node_modules[\\/](.*)/.exec(file)?.[1];
  const paths = isAbsolute(file) ? [relative(folder, file), relative(ROOT, file)] : [];
  const name = inPackage ?? paths.find((path) => !path.startsWith('..') && !isAbsolute(path)) ?? 'webpack';
  return name.replaceAll('\\', '/');
}

/** The maps hold no source text, no script names them, and they lie outside the folder that browsers are served from. */
export function sourceMapPlugin(folder: string, side: 'web' | 'node'): webpack.SourceMapDevToolPlugin {
  const nameOf = ({ absoluteResourcePath }: { absoluteResourcePath: string }): string =>
    sourceName(folder, absoluteResourcePath);
  return new webpack.SourceMapDevToolPlugin({
    test: /\.c?js$/,
    filename: `../${MAPS_FOLDER}/[file].map`,
    append: false,
    noSources: true,
    // The server's code is not minified, so its lines are enough, and much quicker to map.
    columns: side === 'web',
    moduleFilenameTemplate: nameOf,
    fallbackModuleFilenameTemplate: nameOf,
  });
}

/** Webpack tells sources of one name apart by stars, in an order that depends on the folder that they were built in. */
export const withoutStars = (map: Buffer): Buffer => Buffer.from(map.toString().replace(/\*+"/g, '"'));
