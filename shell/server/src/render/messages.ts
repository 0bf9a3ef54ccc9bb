import type { Resource, SiteLists } from '@parkota/contract';
import type { Renderer } from '@parkota/contract/shell';
import type { ApiAnswer } from '../api/known-answers';
import type { DocumentReader } from '../documents/document-reader';
import type { Outcome } from './pending-calls';
import type { Question } from './worker-messages';

/** The descriptor on which a process and the shell exchange messages. */
export const PIPE_FD = 3;

export type JobKind = keyof Renderer;
type JobInputs = { [Kind in JobKind]: Parameters<Renderer[Kind]>[0] };
export type JobInput<Kind extends JobKind> = JobInputs[Kind];

/** As much of the renderer's results as the shell uses. */
interface JobResults {
  page: { status: number; html: string; meta: { title: string } };
  resource: Omit<Resource, 'status'> & { status?: number };
  sitemap: { path: string; updatedAt?: string | null }[];
}
export type JobResult<Kind extends JobKind> = JobResults[Kind];

/** What a loader may ask the shell for while its job runs. */
export interface JobSource {
  lists: SiteLists;
  documents: DocumentReader;
  read(path: string): Promise<ApiAnswer>;
}

export function answerTo(question: Question, source: JobSource): unknown {
  if (question.about === 'lists') return source.lists;
  if (question.about === 'api') return source.read(question.path);
  return question.about === 'cards'
    ? source.documents.cards(question.kind, question.language)
    : source.documents.find(question.id, question.language);
}

/** What does a release's jobs. */
export interface Runner {
  /** Settles when the release has loaded, or has failed to. */
  readonly ready: Promise<void>;
  /** Why it ended, once it has. */
  readonly fault: string | undefined;
  run<Kind extends JobKind>(kind: Kind, input: JobInput<Kind>, source: JobSource): Promise<JobResult<Kind>>;
  stop(reason: string): Promise<void>;
}

export interface WorkerSetup {
  rendererFile: string;
  /** Where browsers find the release's files. */
  assetPath: string;
  /** The section's. */
  name: string;
  /** Where the release is unpacked. */
  folder: string;
}

export interface JobOf<Kind extends JobKind> {
  type: 'job';
  id: number;
  kind: Kind;
  input: JobInput<Kind>;
}

export type Job = { [Kind in JobKind]: JobOf<Kind> }[JobKind];

export type Reply = { type: 'answer'; id: number } & Outcome;
