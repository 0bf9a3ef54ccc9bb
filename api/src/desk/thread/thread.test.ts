import { describe, expect, test } from '@jest/globals';
import { sql } from 'kysely';
import { hoursAgo, useWhatsapp } from '../../testing/chats';
import { deskOf, idsOf, newPhone } from '../../testing/desk';
import { useTestApi } from '../../testing/test-api';
import { closeAnsweredChats } from './waiting';

const api = useTestApi({ rateLimits: false });
const chats = useWhatsapp(api);
const { read, enquire, change, list } = deskOf(api);

const post = (id, path, body) => api.owner.post(`/api/leads/${id}/${path}`, body);
const paste = (id, text = 'Fees?', client = api.owner) => client.post(`/api/leads/${id}/replies`, { text });
const move = (id, leadId, client = api.owner) => client.post(`/api/messages/${id}/move`, { leadId });
const setWaiting = (id, body) => api.owner.put(`/api/leads/${id}/waiting`, body);
const stampOf = async (id) => (await api.owner.get(`/api/messages/stamp?leadId=${id}`)).json().stamp;

/** The view, its count and the lead itself must agree. */
async function waits(id) {
  const found = await list({ view: 'waiting', limit: '200' });
  expect(found.counts.waiting).toBe(found.items.length);
  expect((await read(id)).waitingSince !== null).toBe(idsOf(found).includes(id));
  return idsOf(found).includes(id);
}

async function siblings() {
  const { leadId, from } = await chats.hear({ name: 'Asha Meena' });
  const added = await api.owner.post('/api/leads', { name: 'Kabir Meena', phone: from, isNewPerson: true });
  return { from, sister: leadId, brother: added.json().id };
}

/** Half of them ours, each with its line of history. Three share each moment. */
const fill = (leadId, count) =>
  sql`
    with added as (
      insert into messages (lead_id, direction, channel, text, status, created_at)
      select ${leadId}, (array['in', 'out'])[n % 2 + 1], 'whatsapp', n, 'sent', now() - interval '1 day' + n / 3 * interval '1 second'
      from generate_series(1, ${count}::int) n returning id, direction
    )
    insert into lead_history (lead_id, kind, value, message_id) select ${leadId}, 'contact', 'whatsapp', id from added where direction = 'out'
  `.execute(api.db);

describe('the thread', () => {
  test('gives the latest page first, and every message once', async () => {
    const { leadId } = await enquire();
    await fill(leadId, 250);
    const pages = [];
    for (let cursor = ''; cursor !== null;) {
      const { items, next } = (await api.owner.get(`/api/leads/${leadId}/messages?cursor=${cursor}`)).json();
      pages.unshift(items.map(({ text }) => Number(text)));
      cursor = next;
    }
    expect(pages.map(({ length }) => length)).toEqual([50, 100, 100]);
    expect(pages.flat()).toEqual(Array.from({ length: 250 }, (_, n) => n + 1));
    expect((await read(leadId)).history.filter(({ messageId }) => messageId)).toHaveLength(25);
    expect((await api.owner.get(`/api/leads/${leadId}/export`)).json().messages).toHaveLength(250);
    const tooMany = await api.owner.get(`/api/leads/${leadId}/messages?limit=201`);
    expect([tooMany.statusCode, tooMany.json().message]).toEqual([400, expect.stringContaining('200')]);
  });

  test('keeps a quick answer after our message of the same second', async () => {
    const { leadId, from } = await chats.hear({ text: 'One', at: hoursAgo(1) });
    await chats.reply(leadId, 'Two');
    await chats.hear({ from, text: 'Three', at: Date.parse((await chats.last(leadId)).createdAt) });
    expect([await chats.texts(leadId), await waits(leadId)]).toEqual([['One', 'Two', 'Three'], true]);
  });

  test('takes a pasted reply, which opens no window, and lets only its paster or the owner remove it', async () => {
    const { leadId } = await enquire();
    const { id } = (await paste(leadId, ' <b>फीस?</b>\nThanks ')).json();
    expect(await chats.last(leadId)).toMatchObject({ id, direction: 'in', text: '<b>फीस?</b>\nThanks' });
    expect([await waits(leadId), (await read(leadId)).enquiryCount]).toEqual([true, 1]);
    expect((await chats.send(leadId, 'Hello')).statusCode).toBe(409);
    expect((await (await api.staff('counsellor')).delete(`/api/messages/${id}`)).statusCode).toBe(403);
    expect((await api.owner.delete(`/api/messages/${id}`)).statusCode).toBe(204);
    expect([await chats.thread(leadId), await waits(leadId)]).toEqual([[], false]);

    const real = await chats.last((await chats.hear()).leadId);
    expect((await api.owner.delete(`/api/messages/${real.id}`)).statusCode).toBe(409);
  });

  test('refuses an empty reply, a very long one, and one past the limit of a thread', async () => {
    const { leadId } = await enquire();
    expect((await paste(leadId, ' ')).json().message).toContain('required');
    expect((await paste(leadId, 'a'.repeat(10_001))).json().message).toContain('10,000');
    await sql`
      insert into messages (lead_id, direction, channel, text, status)
      select ${leadId}, 'in', 'whatsapp', n, 'received' from generate_series(1, 20000) n
    `.execute(api.db);
    expect((await paste(leadId)).json().message).toContain('20,000');
  });

  test('has a stamp that changes with any new message, and with the status of one of its own', async () => {
    const { leadId } = await chats.hear();
    const sent = await chats.reply(leadId, 'Hello');
    const stamps = [await stampOf(leadId), await stampOf(leadId)];
    await chats.deliver(chats.meta.reports(sent, 'read'));
    stamps.push(await stampOf(leadId));
    await chats.hear();
    stamps.push(await stampOf(leadId));
    expect([stamps[0] === stamps[1], new Set(stamps).size]).toEqual([true, 3]);
  });
});

describe('on a shared phone', () => {
  test('a moved message takes its wait along, and later ones follow it', async () => {
    const { from, sister, brother } = await siblings();
    await chats.reply(sister, 'Hello Asha');
    await chats.hear({ from, text: 'This is Kabir' });
    await post(brother, 'contacts', { channel: 'call' });
    expect((await move((await chats.last(sister)).id, brother)).statusCode).toBe(204);
    expect([await waits(sister), await waits(brother)]).toEqual([false, true]);
    await chats.hear({ from, text: 'Fees?' });
    expect(await chats.texts(brother)).toEqual(['This is Kabir', 'Fees?']);
  });

  test('a message that was answered makes nobody wait, and only their own later ones go to a sharer', async () => {
    const { from, sister, brother } = await siblings();
    await chats.hear({ from });
    await chats.reply(sister, 'Hello');
    const [first, second, ours] = await chats.thread(sister);
    const stranger = (await enquire()).leadId;
    const refused = [
      await move(first.id, brother),
      await move(ours.id, brother),
      await move(second.id, stranger),
    ];
    expect(refused.map(({ statusCode }) => statusCode)).toEqual([409, 409, 409]);
    await move(second.id, brother);
    expect([(await chats.thread(brother)).length, await waits(brother)]).toEqual([1, false]);
  });
});

describe('Waiting', () => {
  test('holds a student who writes, until the reply is on its way, and again if it fails', async () => {
    const { leadId, from } = await chats.hear();
    await chats.reply(leadId, 'Welcome');
    await change(leadId, { status: 'won' });
    expect(await waits(leadId)).toBe(false);
    await chats.hear({ from });
    const { waitingSince, status } = await read(leadId);
    expect([await waits(leadId), status]).toEqual([true, 'won']);
    await chats.send(leadId, 'At ten');
    expect(await waits(leadId)).toBe(false);
    await chats.settle();
    await chats.deliver(chats.meta.reports(chats.meta.sent.at(-1), 'failed', 131_026));
    expect((await read(leadId)).waitingSince).toBe(waitingSince);
  });

  test.each(['lose-answer', 503])('still holds someone whose reply met %s', async (failure) => {
    const { leadId } = await chats.hear();
    chats.meta.failNext(failure);
    await chats.reply(leadId, 'Hello');
    expect(await waits(leadId)).toBe(true);
    await chats.later();
    expect(await waits(leadId)).toBe(failure === 'lose-answer');
  });

  test('lets go after a call or an opened chat, but not after a call that nobody answered, or a note', async () => {
    const { leadId } = await chats.hear();
    await post(leadId, 'contacts', { channel: 'call' });
    expect(await waits(leadId)).toBe(false);
    await post(leadId, 'outcome', { outcome: 'no-answer' });
    await change(leadId, { note: 'Try again' });
    expect(await waits(leadId)).toBe(true);
    await post(leadId, 'contacts', { channel: 'whatsapp' });
    expect(await waits(leadId)).toBe(false);
  });

  test('counts a reply from the WhatsApp app, in whichever order Meta tells of the two', async () => {
    const { leadId, from } = await chats.hear({ at: hoursAgo(3) });
    await chats.deliver(chats.meta.echoes({ to: from, at: hoursAgo(1) }));
    await chats.hear({ from, at: hoursAgo(2) });
    expect(await waits(leadId)).toBe(false);
    await chats.hear({ from });
    expect(await waits(leadId)).toBe(true);
  });

  test('holds a message that reached the desk only after our reply, since nobody has read it', async () => {
    const { leadId, from } = await chats.hear({ at: hoursAgo(2) });
    await chats.reply(leadId, 'Hello');
    await chats.hear({ from, at: hoursAgo(1) });
    expect(await waits(leadId)).toBe(true);
  });

  test('takes a template to one for an answer, and one to many for none', async () => {
    const ids = [(await chats.hear()).leadId, (await chats.hear()).leadId];
    const template = { name: 'enquiry_reply', values: { 2: 'we are closed today' } };
    expect((await api.owner.post('/api/leads/whatsapp', { ids, template })).json().queued).toBe(2);
    await chats.later();
    await chats.reply(ids[1], { template });
    expect([await waits(ids[0]), await waits(ids[1])]).toEqual([true, false]);
  });

  test('leaves out a thumbs-up and a STOP', async () => {
    const { leadId, from } = await chats.hear();
    const { id } = await chats.reply(leadId, 'See you');
    await chats.hear({ from, content: { type: 'reaction', reaction: { message_id: id, emoji: '👍' } } });
    await chats.hear({ from, text: 'STOP' });
    expect([(await chats.thread(leadId)).length, await waits(leadId)]).toEqual([4, false]);
  });

  test('"no answer needed" covers only what was seen, and can be undone', async () => {
    const { leadId, from } = await chats.hear({ text: 'Thanks' });
    const seenId = (await chats.last(leadId)).id;
    await chats.hear({ from, text: 'One more thing' });
    await setWaiting(leadId, { isWaiting: false, seenId });
    expect(await waits(leadId)).toBe(true);
    await setWaiting(leadId, { isWaiting: false });
    expect(await waits(leadId)).toBe(false);
    await setWaiting(leadId, { isWaiting: true });
    expect(await waits(leadId)).toBe(true);
  });

  test.each([{ status: 'lost', lostReason: 'Too far' }, { doNotContact: true }])(
    'lets go at %j, until they write again',
    async (closing) => {
      const { leadId, from } = await chats.hear();
      await change(leadId, closing);
      expect(await waits(leadId)).toBe(false);
      await chats.hear({ from });
      expect(await waits(leadId)).toBe(true);
    },
  );

  test('follows a merge, its undoing, Spam and erasure', async () => {
    const [kept, { leadId }] = [(await enquire()).leadId, await chats.hear()];
    const count = async () => (await list()).counts.waiting;
    const before = await count();
    await post(kept, 'merge', { otherId: leadId });
    expect([await waits(kept), await count()]).toEqual([true, before]);
    await post(kept, 'unmerge', { otherId: leadId });
    expect([await waits(kept), await waits(leadId)]).toEqual([false, true]);
    await api.owner.post('/api/leads/spam', { ids: [leadId] });
    expect(await count()).toBe(before - 1);
    await paste(kept);
    expect(await count()).toBe(before);
    await api.owner.delete(`/api/leads/${kept}`);
    expect(await count()).toBe(before - 1);
  });

  test('has the longest wait first, from page to page', async () => {
    const [older, newer] = [(await enquire()).leadId, (await enquire()).leadId];
    for (const id of [newer, older, newer]) await paste(id);
    const ids = [];
    for (let cursor = ''; cursor !== null;) {
      const page = await list({ view: 'waiting', limit: '3', cursor });
      ids.push(...idsOf(page));
      cursor = page.next;
    }
    expect([ids.slice(-2), ids.length]).toEqual([[newer, older], (await list()).counts.waiting]);
  });

  test('stops looking at a chat a week after its answer, and never at one that has none', async () => {
    const ids = [(await chats.hear()).leadId, (await chats.hear()).leadId];
    await chats.reply(ids[0], 'Hello');
    await sql`
      update messages set created_at = created_at - interval '8 days', awaits_since = awaits_since - interval '8 days'
      where lead_id = any(${ids}::int[])
    `.execute(api.db);
    await closeAnsweredChats.run(api.context, {});
    const watched = api.db.selectFrom('messages').select('leadId').where('awaitsSince', 'is not', null);
    expect(await watched.where('leadId', 'in', ids).execute()).toEqual([{ leadId: ids[1] }]);
    expect([await waits(ids[0]), await waits(ids[1])]).toEqual([false, true]);
  });

  test("shows a counsellor who sees only their own leads none of a colleague's", async () => {
    const counsellor = await api.staff('counsellor');
    await sql`update desk_settings set counsellors_see_all = false`.execute(api.db);
    const phone = newPhone();
    const [own, other] = [
      (await enquire({ phone })).leadId,
      (await enquire({ phone, name: 'Kabir' })).leadId,
    ];
    await change(own, { assigneeId: (await counsellor.get('/api/me')).json().id });
    const [mine, theirs] = [(await paste(own)).json().id, (await paste(other)).json().id];
    expect(await list({ view: 'waiting' }, counsellor)).toMatchObject({
      items: [{ id: own }],
      counts: { waiting: 1 },
    });
    const refused = [
      await paste(other, 'Hi', counsellor),
      await move(mine, other, counsellor),
      await move(theirs, own, counsellor),
      await counsellor.put(`/api/leads/${other}/waiting`, { isWaiting: false }),
    ];
    expect(refused.map(({ statusCode }) => statusCode)).toEqual([403, 403, 403, 403]);
  });
});
