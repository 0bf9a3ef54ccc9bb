import type { WordpressProgress, WordpressReport } from '@parkota/api-contract';
import type { Context } from '../platform/context';
import type { OldFiles } from './old-files';

export type Added = WordpressReport['items'][number];

/** What the steps of one import share. */
export interface ImportRun {
  context: Context;
  files: OldFiles;
  savedBy: string;
  isDryRun: boolean;
  progress: WordpressProgress;
  /** The addresses that it has given out, which a dry run finds in no table. */
  plannedPaths: Set<string>;
  /** The old addresses of the files that it lacks. */
  missing: Set<string>;
}
