import type { Readable } from 'node:stream';

/** Where uploads and releases are kept. A key is a path made by the API, and its content never changes. */
export interface Storage {
  /** Another server can be given the same one. */
  isShared: boolean;
  /** Stores all of the content, durably, or none of it. */
  put(key: string, content: Readable): Promise<void>;
  /** The content, or the bytes from `start` to `end` inclusive. Undefined when there is no such key. */
  get(key: string, range?: { start: number; end: number }): Promise<Readable | undefined>;
  /** Removing what is not there is no error. */
  remove(key: string): Promise<void>;
  /** Up to a thousand of the keys that begin with this and have no slash. */
  list(prefix: string): Promise<string[]>;
}
