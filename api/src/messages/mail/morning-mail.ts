import { dayOf } from '@parkota/api-contract/rules/days';
import { readSettings } from '../../content/site/settings';
import type { Job } from '../../platform/jobs/job';
import { queueDeliveries } from '../queue';
import { readMail } from './settings';

export const morningMail: Job = {
  name: 'morning-mail',
  title: 'Preparing the morning mail',
  dailyAt: 8,
  async run({ config, db, jobs }) {
    if (!(await readMail({ config, db }))) return;
    const day = dayOf(new Date(), (await readSettings(db)).timeZone);
    await db
      .transaction()
      .execute((transaction) =>
        queueDeliveries(transaction, jobs, [{ channel: 'mail', kind: 'follow-ups', day }]),
      );
  },
};
