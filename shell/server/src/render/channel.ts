import type { JobKind, JobOf, Reply, WorkerSetup } from './messages';

export const HEAP_MB = { old: 160, young: 8 };

/** The shell's end of the line to a worker, which is a thread or a process. */
export interface Channel {
  send(message: JobOf<JobKind> | Reply): void;
  /** Ends the worker, whatever it is doing. */
  close(): Promise<unknown>;
}

export interface ChannelListener {
  /** The release's code can send anything. */
  onMessage(message: unknown): void;
  /** May be called more than once. The first reason is the cause. */
  onEnd(reason: string): void;
}

export type OpenChannel = (workerFile: string, setup: WorkerSetup, listener: ChannelListener) => Channel;
