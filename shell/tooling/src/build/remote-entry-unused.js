// Stands in for parts of a remote entry that cost every visitor 1.4 KB. A section takes each shared library whole from the
// shell, and never eagerly, so it has no fallbacks to choose from. The runtime's version is pinned.

/** @param {{ webpackRequire: { federation: { runtime: { init: (options: object) => object }, initOptions: object } } }} entry */
export const init = ({ webpackRequire: { federation } }) => federation.runtime.init(federation.initOptions);

/** @param {{ factory: () => unknown }} shared */
export const getSharedFallbackGetter = ({ factory }) => factory;

export function installInitialConsumes() {
  throw new Error('A section cannot use a shared library eagerly.');
}

// The shell's own runtime has the words of these errors.
const descriptions = {};
export {
  descriptions as buildDescMap,
  descriptions as errorDescMap,
  descriptions as runtimeDescMap,
  descriptions as typeDescMap,
};
