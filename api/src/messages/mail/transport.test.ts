import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { startMailServer } from '../../testing/receivers';
import { withTransport } from './transport';

let server;
beforeAll(async () => (server = await startMailServer()));
afterAll(() => server.stop());

const send = (url) =>
  withTransport(url, false, (transport) =>
    transport.sendMail({ from: 'site@example.com', to: 'desk@example.com', text: 'Hello' }),
  );

test('a password goes to another machine only over TLS, unless the address says otherwise', async () => {
  // This reaches the same server, which offers no TLS, by a name that does not count as this machine's.
  const elsewhere = server.url.replace('127.0.0.1', '0.0.0.0');
  await expect(send(elsewhere)).rejects.toMatchObject({ code: 'ETLS' });
  expect(server.logins).toBe(0);

  await send(`${elsewhere}?requireTLS=false`);
  await send(server.url);
  expect(server.mails).toHaveLength(2);
});
