import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { SqlResult } from '../pool';
import type { Engine } from './engine';

export type EngineRequest = { sql: string; params: readonly unknown[] } | 'close';

export interface EngineReply {
  result?: SqlResult;
  error?: { message: string; code?: string; constraint?: string };
}

/** The embedded database in a worker thread. `workerFile` is the built worker.ts. */
export async function openThreadedEngine(folder: string, workerFile: string): Promise<Engine> {
  const worker = new Worker(workerFile, { workerData: folder });
  await once(worker, 'message');
  let isClosing = false;
  let cause = 'it exited';
  worker.on('error', (error) => (cause = error.message));
  // A process that stayed up could store no lead, and nothing would restart it.
  worker.on('exit', () => {
    if (isClosing) return;
    console.error(`The embedded database has stopped (${cause}); start Parkota again.`);
    process.exit(1);
  });

  async function ask(request: EngineRequest): Promise<SqlResult> {
    worker.postMessage(request);
    const { result, error }: EngineReply = (await once(worker, 'message'))[0];
    if (error) throw Object.assign(new Error(error.message), error);
    return result ?? { rows: [], rowCount: null, command: '' };
  }

  return {
    query: (sql, params) => ask({ sql, params }),
    async close() {
      isClosing = true;
      await ask('close').finally(() => worker.terminate());
    },
  };
}
