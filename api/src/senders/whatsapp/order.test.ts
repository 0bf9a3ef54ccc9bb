import { expect, test } from '@jest/globals';
import { hoursAgo, useWhatsapp } from '../../testing/chats';
import { deskOf, newPhone } from '../../testing/desk';
import { useTestApi } from '../../testing/test-api';
import { applyUpdate } from './apply-update';

const api = useTestApi({ rateLimits: false });
const chats = useWhatsapp(api);

test('messages of one second keep their order when the last one’s job runs first', async () => {
  const [from, at, said] = [newPhone(), hoursAgo(1), ['One', 'Two', 'Three']];
  await chats.post(chats.meta.says(...said.map((text) => ({ from, text, at }))));
  const stored = await api.db.selectFrom('whatsappUpdates').select('id').orderBy('serial', 'desc').execute();
  expect(stored).toHaveLength(3);
  for (const { id } of stored) await applyUpdate.run(api.context, { id });
  await chats.settle();

  const { items } = await deskOf(api).list({ view: 'all', q: from });
  expect(items).toMatchObject([{ enquiryCount: 1 }]);
  expect(await chats.texts(items[0].id)).toEqual(said);
});
