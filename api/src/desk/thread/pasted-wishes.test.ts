import { expect, test } from '@jest/globals';
import { hoursAgo, useWhatsapp } from '../../testing/chats';
import { deskOf } from '../../testing/desk';
import { useTestApi } from '../../testing/test-api';

const api = useTestApi({ rateLimits: false });
const chats = useWhatsapp(api);
const { read, enquire } = deskOf(api);

const paste = (id, text, channel) => api.owner.post(`/api/leads/${id}/replies`, { text, channel });

test('a pasted STOP ends offers, until each is removed or a START is pasted', async () => {
  const { leadId } = await enquire({ offers: true, email: 'Stop@example.com' });
  const isStopped = async () => (await read(leadId)).hasUnsubscribed;
  const remove = ({ id }) => api.owner.delete(`/api/messages/${id}`);
  const first = (await paste(leadId, 'STOP')).json();
  const offer = { ids: [leadId], channel: 'whatsapp', subject: 'News', text: 'Half price', isOffer: true };
  const { items } = (await api.owner.post('/api/leads/messages/preview', offer)).json();
  expect([items[0].refusal, (await read(leadId)).waitingSince]).toEqual([
    'Has asked for no more offers',
    null,
  ]);
  await remove((await paste(leadId, 'बंद करो')).json());
  expect(await isStopped()).toBe(true);
  const start = (await paste(leadId, 'Start')).json();
  expect(await isStopped()).toBe(false);
  await remove(start);
  expect(await isStopped()).toBe(true);
  await remove(first);
  expect(await isStopped()).toBe(false);
  await paste(leadId, 'Unsubscribe', 'email');
  expect(await isStopped()).toBe(true);
});

test('nothing that is pasted undoes a STOP that they sent to the connected number', async () => {
  const { leadId, from } = await chats.hear({ at: hoursAgo(2) });
  await chats.hear({ from, text: 'STOP', at: hoursAgo(1) });
  await api.owner.delete(`/api/messages/${(await paste(leadId, 'STOP')).json().id}`);
  await paste(leadId, 'START');
  expect((await read(leadId)).hasUnsubscribed).toBe(true);
});
