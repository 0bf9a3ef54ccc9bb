import { Worker } from 'node:worker_threads';
import { HEAP_MB, type OpenChannel } from './channel';
import { messageOf } from './pending-calls';

/** A thread costs less memory than a process, but can do all that the shell can. It is for Parkota's own code. */
export const openThread: OpenChannel = (workerFile, setup, listener) => {
  const worker = new Worker(workerFile, {
    workerData: setup,
    env: {},
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MB.old, maxYoungGenerationSizeMb: HEAP_MB.young },
  });
  worker.on('message', (message) => listener.onMessage(message));
  worker.on('error', (error) => listener.onEnd(messageOf(error)));
  worker.on('exit', () => listener.onEnd('Its worker exited.'));
  return {
    send: (message) => worker.postMessage(message),
    close: () => worker.terminate(),
  };
};
