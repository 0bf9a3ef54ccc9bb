// Only one process may open the embedded database, so a command asks that process, in HTTP over the folder's lock.
// An answer can fail after it has begun, so its outcome comes last, in a trailer.
import { once } from 'node:events';
import { createServer, request, type IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { asError } from '@parkota/api-contract/rules/errors';
import type { Bytes } from '../backup/archive';
import { StartError } from '../platform/start-error';
import type { Operator } from './operator';

const OUTCOME = 'outcome';
const DONE = 'done';

async function* perform(operator: Operator, call: IncomingMessage): Bytes {
  if (call.url === '/backup') yield* operator.backup();
  else if (call.url === '/records') yield Buffer.from(JSON.stringify(await operator.records()));
  else if (call.url === '/password') yield Buffer.from(await operator.resetPassword(await text(call)));
  else if (call.url === '/rollback') yield Buffer.from(await operator.rollBack(await text(call)));
  else throw new Error('The running site does not know this command; restart it.');
}

/** Answers the calls on a socket that it is given. */
export function answerCalls(operator: Operator): (socket: Socket) => void {
  const server = createServer((call, response) => {
    async function* answer(): Bytes {
      try {
        yield* perform(operator, call);
        response.addTrailers({ [OUTCOME]: DONE });
      } catch (error) {
        response.addTrailers({ [OUTCOME]: Buffer.from(asError(error).message).toString('base64') });
      }
    }
    response.writeHead(200, { trailer: OUTCOME });
    // It fails only when the caller has gone, and then there is nobody to tell.
    pipeline(answer(), response).catch(() => {});
  });
  return (socket) => server.emit('connection', socket);
}

/** The operator of the process at the other end. It is good for one call. */
export function callOver(socket: Socket): Operator {
  async function* call(path: string, body = ''): Bytes {
    let outcome;
    try {
      const sent = request({ createConnection: () => socket, method: 'POST', path }).end(body);
      const response: IncomingMessage = (await once(sent, 'response'))[0];
      // From here on a broken connection is reported by the response.
      sent.on('error', () => {});
      yield* response;
      outcome = response.trailers[OUTCOME];
    } catch (cause) {
      throw new StartError(
        'The process that holds the data folder is starting, stopping or busy with another command; try again in a moment.',
        { cause },
      );
    }
    if (outcome !== DONE) throw new StartError(Buffer.from(outcome ?? '', 'base64').toString());
  }
  return {
    backup: () => call('/backup'),
    records: async () => JSON.parse(await text(call('/records'))),
    resetPassword: (username) => text(call('/password', username)),
    rollBack: (section) => text(call('/rollback', section)),
  };
}
