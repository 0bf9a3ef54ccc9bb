import type { SiteLists } from '@parkota/contract';
import type { Renderer } from '@parkota/contract/shell';
import type { ApiAnswer } from '../api/known-answers';
import type { DocumentReader } from '../documents/document-reader';
import type { Outcome } from './pending-calls';

export type JobKind = keyof Renderer;
export type JobInput<Kind extends JobKind> = Parameters<Renderer[Kind]>[0];
export type JobResult<Kind extends JobKind> = Awaited<ReturnType<Renderer[Kind]>>;

/** What a loader may ask the main thread for while its job runs. */
export interface JobSource {
  lists: SiteLists;
  documents: DocumentReader;
  read(path: string): Promise<ApiAnswer>;
}

export type Question =
  | { about: 'lists' }
  | { about: 'api'; path: string }
  | { about: 'document'; id: string }
  /** Without a kind, the catalogue's. */
  | { about: 'cards'; kind?: string };

export function answerTo(question: Question, source: JobSource): unknown {
  if (question.about === 'lists') return source.lists;
  if (question.about === 'api') return source.read(question.path);
  return question.about === 'cards'
    ? source.documents.cards(question.kind)
    : source.documents.find(question.id);
}

export interface WorkerSetup {
  rendererFile: string;
  /** Where browsers find the release's files. */
  assetPath: string;
  release: { name: string; entryFile: string };
}

export type Job = {
  [Kind in JobKind]: { type: 'job'; id: number; kind: Kind; input: JobInput<Kind> };
}[JobKind];

export type ToWorker = Job | ({ type: 'answer'; id: number } & Outcome);

export type FromWorker =
  | { type: 'ready' }
  | ({ type: 'done'; id: number } & Outcome)
  | { type: 'ask'; id: number; jobId: number; question: Question };
