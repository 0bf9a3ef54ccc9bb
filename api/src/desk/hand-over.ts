import { listAssignees } from '../leads/assignees';
import { recordHistory } from '../leads/history';
import { keepLeadsInPlace } from '../leads/intake/take-enquiries';
import { visibleLeads } from '../leads/load-leads';
import { changeState } from '../leads/state/change-state';
import type { Viewer } from '../leads/viewer';
import type { Db } from '../platform/db/schema';
import { invalid } from '../platform/http/errors';
import { tellOwner } from '../messages/tell-owner';
import type { Reaction } from '../platform/outbox/events';

const STEP = 500;

/** Gives all of one person's leads to another, in steps. Answers with how many. Their wins stay their own. */
export async function handOverLeads(db: Db, fromId: number, toId: number, viewer: Viewer): Promise<number> {
  const taker = (await listAssignees(db)).find(({ id }) => id === toId);
  if (!taker || fromId === toId) throw invalid({ toId: 'Choose the owner or another counsellor' });
  for (let handed = 0; ;) {
    const count = await db.transaction().execute(async (transaction) => {
      await keepLeadsInPlace(transaction);
      const theirs = visibleLeads(transaction, viewer).select('id').where('assigneeId', '=', fromId);
      const leads = await theirs.orderBy('id').limit(STEP).forUpdate().execute();
      await changeState(
        transaction,
        leads.map(({ id }) => ({ id, assigneeId: toId })),
        { cause: 'staff' },
      );
      await recordHistory(
        transaction,
        viewer,
        leads.map(({ id }) => ({
          leadId: id,
          kind: 'assignee',
          value: taker.username,
          detail: 'handed-over',
        })),
      );
      return leads.length;
    });
    handed += count;
    if (count < STEP) return handed;
  }
}

export const tellOfReleasedLeads: Reaction<'leads-released'> = {
  name: 'tell-of-released-leads',
  title: 'Telling you of leads that have lost their counsellor',
  to: 'leads-released',
  async run(transaction, { jobs }, events) {
    for (const { accountId, username, count } of events) {
      await tellOwner(transaction, jobs, {
        key: `leads-released:${accountId}:${new Date().toISOString()}`,
        title: `${count.toLocaleString('en-IN')} open ${count === 1 ? 'lead has' : 'leads have'} no counsellor now`,
        text: `${username} is no longer a counsellor. Select their leads, and assign them to someone else.`,
        path: '/admin?view=all&assignee=nobody',
        isTrouble: true,
      });
    }
  },
};
