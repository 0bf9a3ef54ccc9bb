import { sql, type SqlBool } from 'kysely';
import type { Reaction } from '../../platform/outbox/events';
import { tellOwner } from '../tell-owner';
import { holdsStaffMail } from './pause';

/** Once for a pause, and once a day for one that comes and goes. A minute's slowing down troubles nobody. */
export const tellOfMailPause: Reaction<'mail-paused'> = {
  name: 'tell-of-mail-pause',
  title: 'Telling you that mail is paused',
  to: 'mail-paused',
  async run(transaction, { jobs }) {
    const { pauseCause, pauseReason, pausedAt } =
      (await transaction
        .selectFrom('channelStates')
        .selectAll()
        .where(
          sql<SqlBool>`channel = 'mail' and (pause_cause <> 'rate' or paused_at < now() - interval '10 minutes')`,
        )
        .executeTakeFirst()) ?? {};
    if (!pauseCause || !pausedAt) return;
    const holdsAll = holdsStaffMail(pauseCause);
    await tellOwner(transaction, jobs, {
      key: `mail-paused:${pauseCause}:${pausedAt.toISOString().slice(0, 10)}`,
      title: holdsAll ? 'Mail is paused' : 'Mail to leads is paused',
      text: `${pauseReason} No mail is lost. When that is mended, choose Resume under Notifications.`,
      notBy: holdsAll ? 'mail' : undefined,
    });
  },
};
