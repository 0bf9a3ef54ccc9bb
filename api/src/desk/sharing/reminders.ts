import { sql, type SqlBool } from 'kysely';
import { visibleLeads } from '../../leads/load-leads';
import { publish } from '../../platform/outbox/events';
import type { Job } from '../../platform/jobs/job';

/**
 * One that is a day overdue, as after an import or an outage, is in Due today and in the morning mail already. So is a
 * step of the plan, which has a day but no time to keep.
 */
const JUST_DUE = sql<SqlBool>`
  due_at between now() - interval '1 day' and now() and follow_up_at is not null
  and follow_up_at is distinct from reminded_of and not do_not_contact
`;

export const remindOfFollowUps: Job = {
  name: 'remind-of-follow-ups',
  title: 'Looking for follow-ups that are due',
  everyMinute: true,
  async run({ db, outbox }) {
    await db.transaction().execute(async (transaction) => {
      const due = await transaction
        .updateTable('leads')
        .set((eb) => ({ remindedOf: eb.ref('followUpAt') }))
        .where(
          'id',
          'in',
          visibleLeads(transaction, 'system')
            .select('id')
            .where(JUST_DUE)
            .limit(1000)
            .forUpdate()
            .skipLocked(),
        )
        .returning('id as leadId')
        .execute();
      await publish(transaction, 'follow-up-due', due);
    });
    outbox.wake();
  },
};
