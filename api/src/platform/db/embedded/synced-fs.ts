import fs from 'node:fs';
import type { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';

interface Stream {
  /** The descriptor of an open file. A folder has none. */
  nfd?: number;
  node: unknown;
}

interface EmscriptenNodeFs {
  realPath(node: unknown): string;
  tryFSOperation(operation: () => void): void;
  stream_ops: { fsync?: (stream: Stream) => number };
}

function syncFolder(path: string): void {
  const descriptor = fs.openSync(path, 'r');
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

function addFsync(module: object): void {
  const nodeFs: EmscriptenNodeFs = Reflect.get(module, 'NODEFS');
  nodeFs.stream_ops.fsync = (stream) => {
    // Turns a failed sync into the error code that Postgres expects.
    nodeFs.tryFSOperation(() =>
      stream.nfd === undefined ? syncFolder(nodeFs.realPath(stream.node)) : fs.fsyncSync(stream.nfd),
    );
    return 0;
  };
}

/** PGlite's own file system ignores `fsync`, so a power cut would lose commits. This one passes it to the disk. */
export class SyncedFs extends NodeFS {
  override async init(pg: PGlite, options: Parameters<NodeFS['init']>[1]): ReturnType<NodeFS['init']> {
    const { emscriptenOpts } = await super.init(pg, options);
    return { emscriptenOpts: { ...emscriptenOpts, preRun: [...(emscriptenOpts.preRun ?? []), addFsync] } };
  }
}
