// A load on a loopback port, for a fixed time. It speaks HTTP on bare sockets and keeps no body: Node's client,
// and the tools built on it, are slower than the servers that are measured here, and would hide their differences.
import { connect } from 'node:net';

const LAST_CHUNK = '0\r\n\r\n';

interface Load {
  port: number;
  /** The next request, as `get` or `post` writes it. */
  next: () => string;
  seconds: number;
  connections?: number;
  /** A 4xx is then an answer like any other. */
  allowsRefusals?: boolean;
}

export const get = (path: string, encoding = 'br, gzip') =>
  `GET ${path} HTTP/1.1\r\nHost: localhost\r\nAccept-Encoding: ${encoding}\r\n\r\n`;

export function post(path: string, value: object) {
  const body = JSON.stringify(value);
  const headers = `Content-Type: application/json\r\nContent-Length: ${Buffer.byteLength(body)}`;
  return `POST ${path} HTTP/1.1\r\nHost: localhost\r\n${headers}\r\n\r\n${body}`;
}

/** Asks again as soon as it has an answer. Resolves with their number, and rejects at the first failure. */
function keepAsking({ port, next, allowsRefusals }: Load, until: number) {
  return new Promise<number>((resolve, reject) => {
    let [answers, missing, ending] = [0, 0, ''];

    /** `missing` is the bytes of this answer still to come, or Infinity when it comes in chunks. */
    function receive(size: number, buffer: Buffer) {
      if (missing === 0) {
        const head = buffer.toString('latin1', 0, buffer.indexOf('\r\n\r\n') + 4);
        const isAnswer = head.startsWith('HTTP/1.1 20') || (allowsRefusals && head.startsWith('HTTP/1.1 4'));
        if (!isAnswer) socket.destroy(new Error(`Under load: ${head.split('\r')[0]}`));
        missing = head.length + Number(/content-length: (\d+)/i.exec(head)?.[1] ?? Infinity);
      }
      missing -= size;
      if (missing === Infinity) {
        ending = (ending + buffer.toString('latin1', Math.max(0, size - 5), size)).slice(-5);
        if (ending === LAST_CHUNK) missing = 0;
      }
      if (missing > 0) return true;
      answers++;
      if (performance.now() < until) socket.write(next());
      else socket.end(() => resolve(answers));
      return true;
    }

    const onread = { buffer: Buffer.alloc(256 * 1024), callback: receive };
    const socket = connect({ port, host: '127.0.0.1', noDelay: true, onread }, () => socket.write(next()));
    socket.setTimeout(30_000, () => socket.destroy(new Error('Under load: no answer in 30 seconds.')));
    socket.on('error', reject).on('close', () => reject(new Error('Under load: the server hung up.')));
  });
}

export async function runLoad(load: Load) {
  const startedAt = performance.now();
  const counts = await Promise.all(
    Array.from({ length: load.connections ?? 32 }, () => keepAsking(load, startedAt + load.seconds * 1000)),
  );
  const answers = counts.reduce((sum, count) => sum + count);
  return { answers, perSecond: answers / ((performance.now() - startedAt) / 1000) };
}
