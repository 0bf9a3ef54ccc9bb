// What the tests of WhatsApp do again and again.
import { afterAll, beforeAll, expect } from '@jest/globals';
import { sql } from 'kysely';
import { applyUpdate } from '../senders/whatsapp/apply-update';
import { deployCourses } from './courses';
import { newPhone } from './desk';
import { startGraph } from './senders';
import { newWamid } from './whatsapp-calls';

export const hoursAgo = (hours) => Date.now() - hours * 3600_000;

/** Connects a number at a stand-in of its own. The object is filled before the first test runs. */
export function useWhatsapp(api) {
  const post = ({ body, headers }) => api.visitor.post(new URL(chats.source.url).pathname, body, { headers });

  /** Until no job has made another due. */
  async function settle() {
    const due = sql`select from jobs where run_at <= now() and not is_given_up union all select from outbox`;
    do await api.runJobs();
    while ((await due.execute(api.db)).rows.length > 0);
  }

  async function deliver(...calls) {
    for (const call of calls) {
      expect((await post(call)).statusCode).toBe(200);
      await settle();
    }
  }

  const thread = async (id) => (await api.owner.get(`/api/leads/${id}/messages`)).json().items;
  const send = (id, message, client = api.owner) =>
    client.post(`/api/leads/${id}/messages`, {
      channel: 'whatsapp',
      ...(typeof message === 'string' ? { text: message } : message),
    });

  const chats = {
    graph: undefined,
    meta: undefined,
    source: undefined,
    post,
    settle,
    deliver,
    thread,
    send,
    texts: async (id) => (await thread(id)).map(({ text }) => text),
    last: async (id) => (await thread(id)).at(-1),
    /** Only those, for a test that is itself inside a job. */
    applyUpdates: async () => {
      for (const { id } of await api.db
        .selectFrom('whatsappUpdates')
        .select('id')
        .orderBy('createdAt')
        .execute())
        await applyUpdate.run(api.context, { id });
    },
    /** As if every wait had passed. */
    later: async () => {
      await sql`update jobs set run_at = now()`.execute(api.db);
      await settle();
    },
    /** Someone writes, from a new phone unless one or an id is given. Answers with where the message went. */
    hear: async (said = {}) => {
      const message = { id: newWamid(), from: said.userId ? undefined : newPhone(), ...said };
      await deliver(chats.meta.says(message));
      const stored = api.db.selectFrom('messages').select('leadId').where('providerId', '=', message.id);
      return { ...message, leadId: (await stored.executeTakeFirst())?.leadId };
    },
    /** Sends a message, and answers with what Meta accepted last. */
    reply: async (id, message) => {
      const answer = await send(id, message);
      expect(answer.statusCode === 201 || answer.body).toBe(true);
      await settle();
      return chats.meta.sent.at(-1);
    },
  };

  beforeAll(async () => {
    await deployCourses(api);
    chats.graph = await startGraph();
    chats.meta = chats.graph.whatsapp;
    api.context.config.metaGraphOrigin = chats.graph.origin;
    chats.source = (await api.owner.post('/api/sources', chats.meta.source)).json();
  });
  afterAll(() => chats.graph.stop());
  return chats;
}
