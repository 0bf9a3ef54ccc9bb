import { statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { promisify } from 'node:util';
import webpack, { type Compilation, type Configuration, type Stats } from 'webpack';
import { TaskError } from '../workspace';

// Module Federation files its classes in webpack's cache under "enhanced/…", which no package is called. Without
// this, a cache that names one which is not loaded yet is thrown away, with a warning.
const require = createRequire(import.meta.resolve('@module-federation/enhanced/webpack'));
webpack.util.serialization.registerLoader(/^enhanced\//, (request) => {
  require(request.replace('enhanced/', './'));
  return true;
});

/** Throws a build's errors as text for the person who must mend them. */
export function throwErrors(compilation: Compilation): void {
  const stats = compilation.getStats();
  if (stats.hasErrors()) throw new TaskError(stats.toString({ all: false, errors: true, errorStack: false }));
}

export async function compile(config: Configuration): Promise<Compilation> {
  const compiler = webpack(config);
  const stats = await new Promise<Stats>((resolve, reject) => {
    compiler.run((error, result) => (result ? resolve(result) : reject(error)));
  });
  await promisify(compiler.close.bind(compiler))();
  throwErrors(stats.compilation);
  return stats.compilation;
}

/** The source files that a build read, and the folders that it listed. */
export function inputsOf({ fileDependencies, contextDependencies }: Compilation): string[] {
  const isFile = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
  return [...[...fileDependencies].filter(isFile), ...contextDependencies];
}
