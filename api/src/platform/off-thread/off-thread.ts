// A task runs in a process and not a worker thread: one large allocation in a worker can end the whole server, and
// only a process gives all its memory back.
import { fork, type ChildProcess } from 'node:child_process';
import { join } from 'node:path';
import { HttpError } from '../http/errors';
import type { Task, TaskFailure, TaskMessage } from './task';

const MOST_WAITING = 50;
const IDLE_MS = 15_000;

/** Built, this code lies beside the bundle of task-process.ts. Jest runs the sources. */
const PROGRAM = import.meta.url.endsWith('.ts')
  ? { file: join(import.meta.dirname, '../../task-process.ts'), flags: ['--import', 'tsx'] }
  : { file: join(import.meta.dirname, 'task-process.js'), flags: [] };

interface Lane {
  lastTurn: Promise<unknown>;
  waiting: number;
  child?: ChildProcess;
  idleTimer?: NodeJS.Timeout;
}

const lanes = new Map<string, Lane>();

/** A process that cannot start is reported by the `send` to it. */
function start({ name, heapMb }: Pick<Task, 'name' | 'heapMb'>): ChildProcess {
  return fork(PROGRAM.file, [name], {
    execArgv: [...PROGRAM.flags, `--max-old-space-size=${heapMb}`, '--max-semi-space-size=4'],
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    env: { MALLOC_ARENA_MAX: '2' },
  }).on('error', () => {});
}

function toError({ message, stack, statusCode, fields }: TaskFailure): Error {
  return statusCode
    ? new HttpError(statusCode, message, fields)
    : Object.assign(new Error(message), { stack });
}

function ask<Input, Output, Piece>(
  child: ChildProcess,
  task: Task<Input, Output, Piece>,
  input: Input,
  onPiece?: (piece: Piece) => void,
): Promise<Output> {
  let watchdog: NodeJS.Timeout | undefined;
  return new Promise<Output>((resolve, reject) => {
    function end(error: unknown): void {
      child.kill('SIGKILL');
      reject(error);
    }
    const refuse = (): void => end(new HttpError(413, task.tooHeavy));
    // V8 aborts when its heap is full. A kill is for too much memory, by the process itself or by the system.
    child.on('exit', (code, signal) =>
      signal === 'SIGABRT' || signal === 'SIGKILL'
        ? refuse()
        : end(new Error(`The task ${task.name} ended with ${signal ?? code}.`)),
    );
    child.on('message', (message: TaskMessage<Output, Piece>) => {
      if (message.is === 'begun') watchdog = setTimeout(refuse, task.seconds * 1000);
      else if (message.is === 'done') {
        if (message.isSwollen) child.kill('SIGKILL');
        resolve(message.output);
      } else if (message.is === 'failed') reject(toError(message.failure));
      else {
        try {
          if (!child.killed) onPiece?.(message.piece);
        } catch (error) {
          end(error);
        }
      }
    });
    child.send({ input }, (error) => error && end(error));
  }).finally(() => {
    clearTimeout(watchdog);
    child.removeAllListeners('message').removeAllListeners('exit');
  });
}

/**
 * Runs a task in its own process, which stays for a moment in case of another. Runs of one task take turns, and
 * different tasks do not wait for each other. Never call it inside a transaction that enquiries would wait for.
 */
export async function offThread<Input, Output, Piece = never>(
  task: Task<Input, Output, Piece>,
  input: Input,
  onPiece?: (piece: Piece) => void,
): Promise<Output> {
  const lane = lanes.get(task.name) ?? { lastTurn: Promise.resolve(), waiting: 0 };
  lanes.set(task.name, lane);
  if (lane.waiting >= MOST_WAITING) {
    throw new HttpError(
      429,
      `${MOST_WAITING} others are waiting for their turn. Please try again in a moment.`,
    );
  }

  async function takeTurn(): Promise<Output> {
    clearTimeout(lane.idleTimer);
    const child = (lane.child = lane.child?.connected && !lane.child.killed ? lane.child : start(task));
    child.ref();
    try {
      return await ask(child, task, input, onPiece);
    } finally {
      lane.waiting--;
      child.unref();
      child.channel?.unref();
      lane.idleTimer = setTimeout(() => child.kill(), IDLE_MS).unref();
    }
  }

  lane.waiting++;
  const turn = lane.lastTurn.then(takeTurn);
  // Resolved to nothing, so that the lane does not keep the result.
  lane.lastTurn = Promise.allSettled([turn]).then(() => {});
  return turn;
}
