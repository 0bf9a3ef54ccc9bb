// The thread in which one release of one section runs.
import { parentPort, workerData } from 'node:worker_threads';
import { ASSET_PATH_GLOBAL, type DataSource } from '@parkota/contract/shell';
import type { ApiAnswer } from '../api/known-answers';
import { loadRenderer } from './load-renderer';
import type { FromWorker, Job, Question, ToWorker, WorkerSetup } from './messages';
import { outcomeOf, PendingCalls } from './pending-calls';

const { rendererFile, assetPath, release }: WorkerSetup = workerData;
Object.assign(globalThis, { [ASSET_PATH_GLOBAL]: assetPath });
const renderer = await loadRenderer(rendererFile, release);
const questions = new PendingCalls();

function post(message: FromWorker): void {
  parentPort?.postMessage(message);
}

function sourceFor(job: Job): DataSource {
  const ask = <Answer>(question: Question): Promise<Answer> =>
    questions.start((id) => post({ type: 'ask', id, jobId: job.id, question }));
  const target = job.kind === 'page' ? job.input.boot.target : job.input.target;
  const ownId = typeof target === 'string' ? undefined : target.document?.id;
  return {
    lists: () => ask({ about: 'lists' }),
    documents: {
      own: () =>
        ownId
          ? ask({ about: 'document', id: ownId })
          : Promise.reject(new Error("Only a kind's page has a document of its own.")),
      find: (id) => ask({ about: 'document', id }),
      cards: (kind) => ask({ about: 'cards', kind }),
      catalogue: () => ask({ about: 'cards' }),
    },
    async fetchApi(path) {
      const { body, ...init } = await ask<ApiAnswer>({ about: 'api', path });
      return new Response(body || null, init);
    },
  };
}

function run(job: Job): Promise<unknown> {
  const source = sourceFor(job);
  return job.kind === 'page' ? renderer.page(job.input, source) : renderer[job.kind](job.input, source);
}

parentPort?.on('message', (message: ToWorker) => {
  if (message.type === 'answer') return questions.settle(message);
  void outcomeOf(() => run(message)).then((outcome) => post({ type: 'done', id: message.id, ...outcome }));
});
post({ type: 'ready' });
