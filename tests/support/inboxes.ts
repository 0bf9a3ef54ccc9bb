// Where a site's notifications arrive: real servers on loopback.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { freePort } from './site';

export async function startInboxes() {
  const [mailPort, webhookPort] = [await freePort(), await freePort()];
  const inboxes = { mails: [], signatures: [], refusesLogin: false, refusals: new Map<string, number>() };
  const mail = new SMTPServer({
    hideSTARTTLS: true,
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 100,
    onAuth: (_login, _session, done) => done(null, inboxes.refusesLogin ? {} : { user: 'site' }),
    onRcptTo({ address }, _session, done) {
      const responseCode = inboxes.refusals.get(address);
      done(responseCode && Object.assign(new Error('Mailbox unavailable'), { responseCode }));
    },
    onData: (stream, _session, done) =>
      simpleParser(stream, (error, parsed) => {
        inboxes.mails.push(parsed);
        done(error);
      }),
  });
  // A site that is killed resets its connection.
  mail.on('error', () => {});
  const webhook = createServer(({ headers }, response) => {
    inboxes.signatures.push(headers['x-parkota-signature']);
    response.end();
  });
  await once(mail.listen(mailPort, '127.0.0.1'), 'listening');
  await once(webhook.listen(webhookPort, '127.0.0.1'), 'listening');

  return Object.assign(inboxes, {
    settings: {
      SMTP_URL: `smtp://site:secret@127.0.0.1:${mailPort}`,
      MAIL_TO: 'desk@example.com',
      WEBHOOK_URL: `http://127.0.0.1:${webhookPort}/enquiries`,
      WEBHOOK_SECRET: 'a shared secret',
    },
    subjects: (): string[] => inboxes.mails.map(({ subject }) => subject),
    close: () => Promise.all([new Promise<void>((done) => mail.close(done)), once(webhook.close(), 'close')]),
  });
}
