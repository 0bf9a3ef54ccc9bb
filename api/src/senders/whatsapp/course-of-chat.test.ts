import { expect, test } from '@jest/globals';
import { useWhatsapp } from '../../testing/chats';
import { deskOf } from '../../testing/desk';
import { useTestApi } from '../../testing/test-api';

const api = useTestApi({ rateLimits: false });
const { hear } = useWhatsapp(api);
const { read } = deskOf(api);

test('a chat that began with “Hi” gets the first course that they name, and so its syllabus', async () => {
  const { leadId, from } = await hear({ text: 'Hi' });
  for (const text of ['soc analyst fees?', 'And is Security Training for me?']) await hear({ from, text });
  expect(await read(leadId)).toMatchObject({
    topic: 'SOC Analyst',
    enquiries: [{ interests: ['soc-analyst'] }],
  });
  const { items } = (await api.owner.get(`/api/leads/${leadId}/whatsapp/files`)).json();
  expect(items).toMatchObject([{ attach: { kind: 'syllabus' } }]);
});
