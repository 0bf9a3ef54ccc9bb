import { tellOwner } from '../messages/tell-owner';
import type { Reaction } from '../platform/outbox/events';

declare module '../platform/outbox/events' {
  interface Events {
    /** A sender's calls have begun to make no lead. `held_calls.problem` says why. Once, until they are dealt with. */
    'source-failing': { sourceId: number };
  }
}

export const tellOfFailingSources: Reaction<'source-failing'> = {
  name: 'alert-of-failing-sources',
  title: 'Telling you of a lead source that fails',
  to: 'source-failing',
  async run(transaction, { jobs }, events) {
    const ids = events.map(({ sourceId }) => sourceId);
    const sources = await transaction
      .selectFrom('sources')
      .select(['id', 'name'])
      .where('id', 'in', ids)
      .execute();
    for (const { id, name } of sources) {
      await tellOwner(transaction, jobs, {
        // A source that fails and mends by turns is told of once an hour.
        key: `source:${id}:${new Date().toISOString().slice(0, 13)}`,
        title: `Leads from ${name} are not coming in`,
        text: 'A call from this source has made no lead. It has been kept, and Lead sources says what is wrong.',
        path: '/admin/sources',
      });
    }
  },
};
