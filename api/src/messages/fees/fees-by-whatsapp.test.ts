import { expect, test } from '@jest/globals';
import { hoursAgo, useWhatsapp } from '../../testing/chats';
import { feesOf } from '../../testing/fees';
import { useTestApi } from '../../testing/test-api';

const api = useTestApi({ rateLimits: false });
const chats = useWhatsapp(api);
const { hear, last, later, settle } = chats;
const { admit, pay } = feesOf(api);

test('a receipt and a reminder go from the number while the window is open, and by the app after it', async () => {
  async function sendBoth(said) {
    const { leadId } = await hear(said);
    const { id } = await admit({ leadId });
    const payment = (await pay(id, 5000)).json();
    const urls = [];
    for (const path of [`payments/${payment.id}/send`, `admissions/${id}/remind`])
      urls.push((await api.owner.post(`/api/${path}`, { channel: 'whatsapp' })).json().whatsappUrl);
    await settle();
    await later();
    return [urls, (await chats.thread(leadId)).slice(1).map(({ status, file }) => [status, file?.name])];
  }
  expect(await sendBoth({ userId: 'IN.fees' })).toEqual([
    [null, null],
    [
      ['sent', expect.stringMatching(/^Receipt .*pdf$/)],
      ['sent', undefined],
    ],
  ]);
  const byApp = [expect.stringContaining('wa.me'), ['opened', undefined]];
  expect(await sendBoth({ at: hoursAgo(25) })).toEqual(byApp.map((one) => [one, one]));
});

test('a reminder that is paid while it waits does not go', async () => {
  const { leadId, from } = await hear();
  const { id, amount } = await admit({ leadId });
  await api.owner.post(`/api/admissions/${id}/remind`, { channel: 'whatsapp' });
  await pay(id, amount);
  await settle();
  expect([chats.meta.sent.filter(({ to }) => to === from), (await last(leadId)).problem]).toEqual([
    [],
    expect.stringContaining('fees'),
  ]);
});
