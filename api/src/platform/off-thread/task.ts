/**
 * Work that would hold up the serving thread, such as parsing what a person sent. Call it with `offThread`, and list
 * it in `src/task-process.ts`. It has no database, and what goes in and out is copied: give it a path, not a big file.
 */
export interface Task<Input = never, Output = unknown, Piece = never> {
  name: string;
  /** An `HttpError` that it throws reaches the caller as it is. `send` hands over a large result piece by piece. */
  run(input: Input, send: (piece: Piece) => void): Output | Promise<Output>;
  heapMb: number;
  /** For work that is done outside the heap and off its thread: all that the process may take. */
  memoryMb?: number;
  seconds: number;
  /** The message of the 413 for an input that needs more memory or time than that. */
  tooHeavy: string;
}

export interface TaskFailure {
  message: string;
  stack?: string;
  statusCode?: number;
  fields?: Record<string, string>;
}

export type TaskMessage<Output = unknown, Piece = unknown> =
  | { is: 'begun' }
  | { is: 'piece'; piece: Piece }
  /** A process that `isSwollen` is ended, which gives its memory back at once. */
  | { is: 'done'; output: Output; isSwollen: boolean }
  | { is: 'failed'; failure: TaskFailure };
