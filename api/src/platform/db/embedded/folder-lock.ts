// Two processes in one PGlite folder lose rows. The lock is a listening socket in the folder: the system closes
// it however its process ends, so a crash leaves only a dead file, and no process id can be mistaken for alive.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import {
  access,
  chmod,
  constants,
  mkdir,
  mkdtemp,
  readdir,
  readFile,
  rm,
  symlink,
  unlink,
  writeFile,
} from 'node:fs/promises';
import { connect, createServer, type Socket } from 'node:net';
import { join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { asError } from '@parkota/api-contract/rules/errors';
import { isSameSecret } from '../../same-secret';
import { StartError } from '../../start-error';

export interface FolderLock {
  /** From now on, hands over the connections of `callHolder`. Only who can read the folder can make one. */
  onCall(answer: (socket: Socket) => void): void;
  release(): Promise<void>;
}

const LOCK_NAME = /^lock-\w+\.sock$/;
const SECRET_WAIT_MS = 10_000;

/** A section's contained process is the same user, so the socket's mode does not keep it out. It cannot read this file. */
const secretFileOf = (socketPath: string): string => socketPath.replace(/sock$/, 'key');

/** Hands a connection on once it has begun with the secret, and ends any other. */
function admit(socket: Socket, secret: string, onAdmitted: () => void): void {
  const refuse = (): void => void socket.destroy();
  function readSecret(): void {
    const given: Buffer | null = socket.read(secret.length);
    if (!given) return;
    if (!isSameSecret(given.toString(), secret)) return refuse();
    socket.off('readable', readSecret).off('timeout', refuse).setTimeout(0);
    onAdmitted();
  }
  socket.on('error', refuse).on('readable', readSecret).setTimeout(SECRET_WAIT_MS, refuse);
}

/** A socket's path may have about 100 characters, so a deep folder is reached through a short link. */
async function throughShortPath<Result>(
  folder: string,
  work: (path: string) => Promise<Result>,
): Promise<Result> {
  if (Buffer.byteLength(folder) < 75) return work(folder);
  const parent = await mkdtemp('/tmp/parkota-');
  try {
    await symlink(folder, join(parent, 'data'));
    return await work(join(parent, 'data'));
  } finally {
    await rm(parent, { recursive: true });
  }
}

function isDead(error: unknown): boolean {
  const { code } = asError(error);
  return code === 'ECONNREFUSED' || code === 'ENOENT';
}

/**
 * Not `rm`, which calls `lstat` first. After a stat of a socket, Node's imports stop following symbolic links, and
 * so miss pnpm's packages: https://github.com/nodejs/node/issues/51142.
 */
async function removeSocket(path: string): Promise<void> {
  for (const file of [secretFileOf(path), path]) {
    await unlink(file).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'ENOENT') throw error;
    });
  }
}

async function isHeld(socketPath: string): Promise<boolean> {
  const socket = connect(socketPath);
  try {
    await once(socket, 'connect');
    return true;
  } catch (error) {
    return !isDead(error);
  } finally {
    socket.destroy();
  }
}

/**
 * Whether all the other locks go away. Of those that start together the first by name stays and the rest give way at
 * once, so one that is still there after a second holds the folder.
 */
async function outlasts(ownName: string, folder: string, shortPath: string): Promise<boolean> {
  for (let looks = 0; looks < 20; looks++) {
    const rivals = [];
    for (const name of await readdir(folder)) {
      if (name === ownName || !LOCK_NAME.test(name)) continue;
      if (await isHeld(join(shortPath, name))) rivals.push(name);
      else await removeSocket(join(folder, name));
    }
    if (rivals.length === 0) return true;
    if (rivals.some((name) => name < ownName)) return false;
    await setTimeout(50);
  }
  return false;
}

export async function lockFolder(path: string): Promise<FolderLock> {
  const folder = resolve(path);
  await mkdir(folder, { recursive: true, mode: 0o700 })
    .then(() => access(folder, constants.W_OK))
    .catch(({ code }: NodeJS.ErrnoException) => {
      throw new StartError(
        `The data folder ${folder} cannot be written (${code}); set PARKOTA_DATA to one that can.`,
      );
    });
  const ownName = `lock-${randomBytes(4).toString('hex')}.sock`;
  const secret = randomBytes(32).toString('hex');
  const calls = new Set<Socket>();
  let answer = (socket: Socket): void => void socket.destroy();
  const server = createServer((socket) => {
    calls.add(socket.on('close', () => calls.delete(socket)));
    admit(socket, secret, () => answer(socket));
  }).unref();

  async function release(): Promise<void> {
    server.close();
    for (const socket of calls) socket.destroy();
    await removeSocket(join(folder, ownName));
  }

  // Listen first and look second: of two that start together, at least one then sees the other.
  await throughShortPath(folder, async (shortPath) => {
    await once(server.listen(join(shortPath, ownName)), 'listening');
    await chmod(join(folder, ownName), 0o600);
    if (await outlasts(ownName, folder, shortPath))
      return writeFile(secretFileOf(join(folder, ownName)), secret, { mode: 0o600 });
    await release();
    throw new StartError(
      `The data folder ${folder} is in use by another Parkota process; stop that one, or set PARKOTA_DATA to another folder.`,
    );
  });
  return { release, onCall: (listener) => (answer = listener) };
}

/** A connection to the process that holds the folder, if one does. */
export async function callHolder(path: string): Promise<Socket | undefined> {
  const folder = resolve(path);
  const explain = (error: unknown): undefined => {
    if (isDead(error)) return undefined;
    if (asError(error).code !== 'EACCES') throw error;
    throw new StartError(`The data folder ${folder} is another user's; run this as that user.`);
  };
  const names = (await readdir(folder).catch(explain)) ?? [];
  return throughShortPath(folder, async (shortPath) => {
    for (const name of names.filter((one) => LOCK_NAME.test(one))) {
      // A holder that is still starting has written none yet, and takes no call.
      const secret = await readFile(secretFileOf(join(folder, name))).catch(explain);
      const socket = connect(join(shortPath, name));
      if (!(await once(socket, 'connect').catch(explain))) continue;
      // A connection that breaks is reported by the call that is made on it.
      socket.on('error', () => {}).write(secret ?? '');
      return socket;
    }
    return undefined;
  });
}
