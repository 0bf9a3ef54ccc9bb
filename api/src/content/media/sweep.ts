import type { Job } from '../../platform/jobs/job';
import { discard } from './remove-media';
import { removeAbandonedFiles } from './temporary-files';

/** Removes what a crash left of an upload or a deletion. It never touches a file that is in the library. */
export const sweepFiles: Job = {
  name: 'sweep-files',
  title: 'Removing unfinished uploads',
  dailyAt: 4,
  onStart: ({ config }) => removeAbandonedFiles(config),
  async run(context) {
    const left = await context.db
      .selectFrom('media')
      .select('id')
      .where('discardAt', '<=', new Date())
      .execute();
    for (const media of left) await discard(context, media);
    await removeAbandonedFiles(context.config);
  },
};
