// Messages are lines of JSON on a pipe. On Node's own IPC channel, one malformed message would crash the shell.
import { spawn } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { Socket } from 'node:net';
import { HEAP_MB, type ChannelListener, type OpenChannel } from './channel';
import { PIPE_FD, type WorkerSetup } from './messages';
import { messageOf } from './pending-calls';

const MOST_MESSAGE_MB = 32;
const MOST_UNREAD_BYTES = 64 * 1024 * 1024;
const NEWLINE = 10;

const isKnown = (flag: string): boolean => process.allowedNodeEnvironmentFlags.has(flag);

function containmentFlags(readable: string[]): string[] {
  const pattern = readable.find((path) => path.includes('*'));
  if (pattern) throw new Error(`No release can be contained in ${pattern}: Node takes its * for a wildcard.`);
  return [
    isKnown('--permission') ? '--permission' : '--experimental-permission',
    ...readable.map((path) => `--allow-fs-read=${path}`),
    // SQLite opens files without asking the permission model. Loaders have the network on every version of Node.
    ...['--no-experimental-sqlite', '--allow-net'].filter(isKnown),
    '--no-warnings',
    `--max-old-space-size=${HEAP_MB.old}`,
    `--max-semi-space-size=${HEAP_MB.young / 2}`,
  ];
}

function readMessages(pipe: Socket, listener: ChannelListener): void {
  let pieces: Buffer[] = [];
  let length = 0;

  function read(chunk: Buffer): void {
    for (let rest = chunk; rest.length > 0 && !pipe.destroyed;) {
      const end = rest.indexOf(NEWLINE) + 1;
      const piece = rest.subarray(0, end || rest.length);
      rest = rest.subarray(piece.length);
      pieces.push(piece);
      length += piece.length;
      if (length > MOST_MESSAGE_MB * 1024 * 1024)
        return listener.onEnd(`It sent an answer of more than ${MOST_MESSAGE_MB} MB.`);
      if (!end) return;
      const line = Buffer.concat(pieces).toString();
      [pieces, length] = [[], 0];
      listener.onMessage(parseJson(line));
    }
  }
  pipe.on('data', read);
}

/** The worker's `readline` would take Unicode's separators for the end of a line. */
function lineOf(message: object): string {
  const escape = (separator: string): string => `\\u${separator.charCodeAt(0).toString(16)}`;
  return `${JSON.stringify(message).replace(/[\u2028\u2029]/g, escape)}\n`;
}

function parseJson(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

/** Runs a release under Node's permission model: it reads its own folder, writes nothing and starts nothing. */
export const openProcess: OpenChannel = (workerFile, setup, listener) => {
  // Node follows symbolic links as it loads a module, and judges the path that it arrives at.
  const program = realpathSync(workerFile);
  const rendererFile = realpathSync(setup.rendererFile);
  const folder = realpathSync(setup.folder);
  const resolved: WorkerSetup = { ...setup, rendererFile, folder };
  const child = spawn(
    process.execPath,
    [...containmentFlags([program, rendererFile, folder]), program, JSON.stringify(resolved)],
    { cwd: folder, env: {}, stdio: ['ignore', 'pipe', 'pipe', 'pipe'] },
  );
  const ended = new Promise<void>((resolve) => {
    function end(reason: string): void {
      listener.onEnd(reason);
      resolve();
    }
    child.on('error', (error) => end(messageOf(error)));
    // V8 aborts when its heap is full.
    child.on('close', (_, signal) =>
      end(signal === 'SIGABRT' ? 'Its worker ran out of memory.' : 'Its worker exited.'),
    );
  });
  const pipe = child.stdio?.[PIPE_FD];
  if (!(pipe instanceof Socket)) throw new Error('The system has no room for another process.');
  // Copied and not inherited: with the descriptor of a log file, the release could rewrite the log.
  child.stdout?.on('data', (text: Buffer) => process.stdout.write(text));
  child.stderr?.on('data', (text: Buffer) => process.stderr.write(text));
  // A broken pipe is followed by the process's end, or by the watchdog.
  pipe.on('error', () => {});
  readMessages(pipe, listener);

  return {
    send(message) {
      if (pipe.writableLength > MOST_UNREAD_BYTES) listener.onEnd('It does not read what it has asked for.');
      else pipe.write(lineOf(message));
    },
    close() {
      child.kill('SIGKILL');
      pipe.destroy();
      return ended;
    },
  };
};
