// The thread or the contained process in which one release of one section runs.
import { Socket } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { parentPort, workerData, type MessagePort } from 'node:worker_threads';
import { ASSET_PATH_GLOBAL, NODE_ENTRY, type DataSource } from '@parkota/contract/shell';
import type { ApiAnswer } from '../api/known-answers';
import { closeGaps } from './close-gaps';
import { loadRenderer } from './load-renderer';
import { PIPE_FD, type Job, type Reply, type WorkerSetup } from './messages';
import { outcomeOf, PendingCalls } from './pending-calls';
import type { FromWorker, Question } from './worker-messages';

type Post = (message: FromWorker) => void;

function joinAsThread(port: MessagePort): Post {
  port.on('message', receive);
  return (message) => port.postMessage(message);
}

function joinAsProcess(): Post {
  // Ctrl-C and systemd signal every process of the site, but the shell still has pages to finish.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {});
  const pipe = new Socket({ fd: PIPE_FD }).on('close', () => process.exit());
  closeGaps(pipe);
  createInterface({ input: pipe })
    .on('line', (line) => receive(JSON.parse(line)))
    .on('error', () => process.exit());
  return (message) => void pipe.write(`${JSON.stringify(message)}\n`);
}

const { rendererFile, assetPath, name, folder }: WorkerSetup =
  workerData ?? JSON.parse(process.argv[2] ?? '');
const post = parentPort ? joinAsThread(parentPort) : joinAsProcess();
const questions = new PendingCalls();
Object.assign(globalThis, { [ASSET_PATH_GLOBAL]: assetPath });
const loading = loadRenderer(rendererFile, { name, entryFile: join(folder, 'node', NODE_ENTRY) });

function sourceFor(job: Job): DataSource {
  const ask = <Answer>(question: Question): Promise<Answer> =>
    questions.start((id) => post({ type: 'ask', id, jobId: job.id, question }));
  const target = job.kind === 'page' ? job.input.boot.target : job.input.target;
  const ownId = typeof target === 'string' ? undefined : target.document?.id;
  return {
    lists: () => ask({ about: 'lists' }),
    documents: {
      own: (language) =>
        ownId
          ? ask({ about: 'document', id: ownId, language })
          : Promise.reject(new Error("Only a kind's page has a document of its own.")),
      find: (id) => ask({ about: 'document', id }),
      cards: (kind, language) => ask({ about: 'cards', kind, language }),
      catalogue: () => ask({ about: 'cards' }),
    },
    async fetchApi(path) {
      const { body, ...init } = await ask<ApiAnswer>({ about: 'api', path });
      return new Response(body || null, init);
    },
  };
}

async function run(job: Job): Promise<unknown> {
  const [renderer, source] = [await loading, sourceFor(job)];
  if (job.kind === 'page') return renderer.page(job.input, source);
  if (job.kind === 'sitemap') return renderer.sitemap(job.input, source);
  const { body, ...resource } = await renderer.resource(job.input, source);
  return {
    ...resource,
    body: typeof body === 'string' ? body : { base64: Buffer.from(body).toString('base64') },
  };
}

function receive(message: Job | Reply): void {
  if (message.type === 'answer') return questions.finish(message);
  void outcomeOf(() => run(message)).then((outcome) => post({ type: 'done', id: message.id, ...outcome }));
}

const { error, stack } = await outcomeOf(() => loading);
post({ type: 'ready', error, stack });
