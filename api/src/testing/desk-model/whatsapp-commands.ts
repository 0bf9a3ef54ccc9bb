// WhatsApp's operations, for the model-based test.
import { expect } from '@jest/globals';
import fc from 'fast-check';
import { at, command, maybe, ok, pick } from './command';
import { contactsOf } from './desk';

const PHONES = ['+919414000001', '+919414000002', '+919414000003', '+919414000005'];
const AD = { source_type: 'ad', source_id: '300', headline: 'Learn', ctwa_clid: 'Aff1' };

const writing = {
  from: maybe(...PHONES),
  name: fc.constantFrom('Asha', 'Kabir', 'Papa'),
  isFromAd: fc.boolean(),
};

/** `chats` is what `useWhatsapp` gives. */
export function whatsappCommands(chats) {
  const write = command(
    'write on WhatsApp',
    writing,
    async ({ from, name, isFromAd }, { api, leads }, model) => {
      const said = await chats.hear({
        from,
        name,
        userId: `IN.${from ?? name}`,
        referral: isFromAd ? AD : undefined,
      });
      await chats.hear(said);
      model.messages.set(said.id, []);
      const spam = api.db
        .selectFrom('leads')
        .select('id')
        .where((eb) => eb.and({ id: said.leadId, isSpam: true }));
      if (await spam.executeTakeFirst()) {
        // A chat that was marked as spam keeps its later messages, unless they come from an ad.
        expect([isFromAd, leads.some((lead) => contactsOf(lead).includes(from))]).toEqual([false, false]);
        return [];
      }
      const was = leads.find(({ id }) => id === said.leadId);
      const is = ok(await api.owner.get(`/api/leads/${said.leadId}`));
      // Someone whose phone is known begins no second lead.
      expect(Boolean(was) || !leads.some((lead) => contactsOf(lead).includes(from))).toBe(true);
      const comesBack = was?.status === 'lost' && is.enquiries.length > was.enquiries.length;
      expect(is.status).toBe(was && !comesBack ? was.status : 'new');
      expect(is.enquiries.length - (was?.enquiries.length ?? 0)).toBeLessThanOrEqual(
        was && !isFromAd ? 0 : 1,
      );
      expect(is.waitingSince).not.toBeNull();
      for (const { id } of is.enquiries) model.enquiries.add(id);
      return [said.leadId];
    },
  );

  const reply = command(
    'reply on WhatsApp',
    { lead: at, isLost: fc.boolean() },
    async (given, { api, leads }) => {
      const lead = pick(leads, given.lead);
      if (!lead) return undefined;
      const { refusal, windowEndsAt } = ok(await api.owner.get(`/api/leads/${lead.id}/whatsapp`));
      const before = chats.meta.sent.length;
      const isTaken = Boolean(ok(await chats.send(lead.id, 'Hello'), 409));
      expect(isTaken).toBe(!lead.doNotContact && !refusal && windowEndsAt !== null);
      if (!isTaken) return [];
      if (given.isLost) chats.meta.failNext('lose-answer');
      await chats.settle();
      await chats.deliver(chats.meta.reports(chats.meta.sent.at(-1), 'read'));
      const sent = chats.meta.sent.slice(before);
      expect([sent.length, (await chats.last(lead.id)).status]).toEqual([1, 'read']);
      expect([undefined, ...contactsOf(lead)]).toContain(sent[0].to);
      expect(ok(await api.owner.get(`/api/leads/${lead.id}`)).waitingSince).toBeNull();
      return [lead.id];
    },
  );

  const fail = command('fail to reply on WhatsApp', { lead: at }, async (given, { api, leads }) => {
    const lead = pick(
      leads.filter(({ waitingSince }) => waitingSince),
      given.lead,
    );
    if (!lead || !ok(await chats.send(lead.id, 'Hello'), 409)) return undefined;
    chats.meta.failNext(131_026);
    await chats.settle();
    expect(ok(await api.owner.get(`/api/leads/${lead.id}`)).waitingSince).toBe(lead.waitingSince);
    return [lead.id];
  });

  const stop = command(
    'stop offers',
    { from: fc.constantFrom(...PHONES) },
    async ({ from }, { api, leads }) => {
      await chats.deliver(chats.meta.prefers(from, 'stop'));
      const sharers = leads.filter((lead) => contactsOf(lead).includes(from)).map(({ id }) => id);
      for (const id of sharers)
        expect(ok(await api.owner.get(`/api/leads/${Number(id)}`)).hasUnsubscribed).toBe(true);
      return sharers;
    },
  );

  return [write, write, write, reply, reply, fail, stop];
}
