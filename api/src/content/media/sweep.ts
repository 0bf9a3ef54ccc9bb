import type { Job } from '../../platform/jobs/job';
import { removeUnusedMedia } from './remove-media';
import { removeAbandonedFiles } from './temporary-files';

/** Catches what no save let go of: a picture that was never used, and whatever a crash left. */
export const sweepFiles: Job = {
  name: 'sweep-files',
  title: 'Removing files that nothing uses',
  dailyAt: 4,
  onStart: ({ config }) => removeAbandonedFiles(config),
  async run(context) {
    await removeUnusedMedia(context);
    await removeAbandonedFiles(context.config);
  },
};
