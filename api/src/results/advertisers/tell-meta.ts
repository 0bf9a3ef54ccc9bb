import { sql } from 'kysely';
import { graphUrl } from '../../platform/meta-graph';
import { askGraph } from '../../senders/kinds/meta';
import type { Db } from '../../platform/db/schema';
import type { Reaction } from '../../platform/outbox/events';
import type { Job } from '../../platform/jobs/job';
import { consentingWins, type ToldWin } from './consenting-wins';

const DEAD_TOKEN = 'Meta no longer accepts the access token. Enter a new one.';

/** Only Meta's own id of the person goes with it: no name, phone or email. By `event_id` it knows a repeat. */
function eventOf({ id, amount, wonAt, clickId, clickedAt, isLeadForm }: ToldWin): object {
  return {
    event_name: 'Purchase',
    event_id: `win-${id}`,
    event_time: Math.floor(wonAt.getTime() / 1000),
    action_source: 'system_generated',
    user_data: isLeadForm ? { lead_id: clickId } : { fbc: `fb.1.${clickedAt.getTime()}.${clickId}` },
    custom_data: { value: amount ?? 0, currency: 'INR', event_source: 'crm', lead_event_source: 'Parkota' },
  };
}

const readSetUp = (db: Db): Promise<{ metaDatasetId: string | null; metaToken: string | null }> =>
  db.selectFrom('advertiserSettings').select(['metaDatasetId', 'metaToken']).executeTakeFirstOrThrow();

/** Sends each win that Meta has not heard of by itself, since one that it refuses would fail all that went with it. */
export const tellMeta: Job = {
  name: 'tell-meta-of-wins',
  title: 'Telling Meta of wins',
  sends: true,
  path: '/admin/results/advertising',
  // For what is left when the tries after a win were given up or cancelled.
  dailyAt: 4,
  async run({ db, config }) {
    const { metaDatasetId, metaToken } = await readSetUp(db);
    if (!metaDatasetId || !metaToken) return;
    let metaProblem: string | null = null;
    for (const win of await consentingWins(db, 'meta')) {
      try {
        await askGraph(graphUrl(config, `${metaDatasetId}/events`), metaToken, DEAD_TOKEN, {
          method: 'POST',
          headers: { 'content-type': 'application/json' },
          body: JSON.stringify({ data: [eventOf(win)], access_token: metaToken }),
        });
        await db
          .updateTable('admissions')
          .set({ toldMetaAt: sql`now()` })
          .where('id', '=', win.id)
          .execute();
      } catch (error) {
        metaProblem = error instanceof Error ? error.message : String(error);
      }
    }
    await db.updateTable('advertiserSettings').set({ metaProblem }).execute();
    if (metaProblem) throw new Error(metaProblem);
  },
};

export const tellMetaOfWins: Reaction<'lead-changed'> = {
  name: 'tell-meta-of-wins',
  title: 'Noting a win for Meta',
  to: 'lead-changed',
  async run(transaction, { jobs }, events) {
    const isWin = events.some(
      ({ kind, value }) => kind === 'admission' || (kind === 'status' && value === 'won'),
    );
    if (isWin && (await readSetUp(transaction)).metaDatasetId) await jobs.enqueue(transaction, tellMeta, {});
  },
};
