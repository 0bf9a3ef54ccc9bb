import { expect, test } from '@jest/globals';
import { useWhatsapp } from '../../testing/chats';
import { refusalOf, saying } from '../../testing/fees';
import { useTestApi } from '../../testing/test-api';

const api = useTestApi({ rateLimits: false });
const chats = useWhatsapp(api);

test('a number is connected once, and the owner is told which source has it', async () => {
  const { source } = chats.meta;
  const add = (phoneNumberId) => api.owner.post('/api/sources', { ...source, name: 'Second', phoneNumberId });
  const change = ({ id }) => api.owner.patch(`/api/sources/${id}`, { phoneNumberId: source.phoneNumberId });
  const refused = saying(409, 'connected already, as “WhatsApp”');
  expect(refusalOf(await add(source.phoneNumberId))).toEqual(refused);
  expect(refusalOf(await change((await add('201')).json()))).toEqual(refused);
  expect((await change(chats.source)).statusCode).toBe(200);
});
