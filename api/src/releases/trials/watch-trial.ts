import { isDoingWorse } from '@parkota/api-contract/rules/trials';
import { readRunningTrial } from '../../content/site/running-trial';
import { tellOwner } from '../../messages/tell-owner';
import type { Job } from '../../platform/jobs/job';
import { readFigures } from './figures';

/** Anyone can forge what browsers report, so this ends nothing. It tells the owner once in a trial. */
export const watchTrial: Job = {
  name: 'watch-trial',
  title: 'Comparing the two sides of a trial',
  everyMinute: true,
  async run({ lowPriorityDb: db, jobs }) {
    const trial = await readRunningTrial(db);
    if (!trial) return;
    const { section, version, share, firstId } = trial;
    const { comparison } = (await readFigures(db, section))(trial);
    if (!comparison || !isDoingWorse(comparison)) return;
    await tellOwner(db, jobs, {
      key: `trial-worse:${firstId}`,
      title: `The staged release of "${section}" is doing worse`,
      text: [
        `The release ${version} of "${section}" goes to ${share}% of visitors. ${comparison.summary}`,
        "These figures come from visitors' browsers, so nothing has been changed. Releases has them, and a button to end the trial.",
      ].join('\n\n'),
      path: '/admin/releases',
      isTrouble: true,
    });
  },
};
