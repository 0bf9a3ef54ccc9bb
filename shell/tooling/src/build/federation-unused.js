// Stands in for the federation runtime's manifests and preloading, which cost every visitor 3 KB. The shell names
// each remote entry itself and fetches its files, so it uses neither. The runtime's version is pinned.

function unused() {
  throw new Error("The shell's federation runtime has no manifests and no preloading.");
}

export class SnapshotHandler {
  hooks = { applyPlugin() {} };
}

export {
  unused as defaultPreloadArgs,
  unused as formatPreloadArgs,
  unused as getGlobalRemoteInfo,
  unused as normalizePreloadExposes,
  unused as preloadAssets,
};
