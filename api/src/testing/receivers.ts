// A real mail server and a real webhook receiver on loopback, which a test can break and mend.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { simpleParser, type ParsedMail } from 'mailparser';
import { SMTPServer } from 'smtp-server';

export const MAIL_PASSWORD = 'p@ss/word#1';
export const UNKNOWN_RECIPIENT = 'nobody@example.com';

export async function startMailServer() {
  const state = {
    mails: [] as (ParsedMail & { recipients: string[] })[],
    password: MAIL_PASSWORD,
    /** The code with which each of these recipients is refused. */
    refusals: new Map<string, number>(),
    logins: 0,
    /** Says how a provider refuses, such as `550 5.4.6 Unusual sending activity`, at `MAIL FROM`, `RCPT TO` or `DATA`. */
    blocks: (_command: string, _recipients: string[]): string | false | undefined => undefined,
  };
  let server;

  function refusalAt(command, recipients) {
    const answer = state.blocks(command, recipients);
    return answer
      ? Object.assign(new Error(answer.slice(4)), { responseCode: Number(answer.slice(0, 3)) })
      : undefined;
  }

  async function listen(port) {
    server = new SMTPServer({
      disabledCommands: ['STARTTLS'],
      allowInsecureAuth: true,
      disableReverseLookup: true,
      closeTimeout: 100,
      onAuth({ password }, _session, done) {
        state.logins++;
        if (password === state.password) done(null, { user: 'site' });
        else done(new Error('Wrong password'));
      },
      onMailFrom: (_address, _session, done) => done(refusalAt('MAIL FROM', [])),
      onRcptTo({ address }, _session, done) {
        const responseCode = address === UNKNOWN_RECIPIENT ? 550 : state.refusals.get(address);
        done(
          responseCode
            ? Object.assign(new Error('Mailbox unavailable'), { responseCode })
            : refusalAt('RCPT TO', [address]),
        );
      },
      onData(stream, { envelope }, done) {
        const recipients = envelope.rcptTo.map(({ address }) => address);
        simpleParser(stream, (error, mail) => {
          const refusal = error ?? refusalAt('DATA', recipients);
          if (!refusal) state.mails.push({ ...mail, recipients });
          done(refusal);
        });
      },
    });
    // A sender that is killed resets its connection, which is no fault of the test.
    server.on('error', () => {});
    await once(server.listen(port, '127.0.0.1'), 'listening');
    return server.server.address().port;
  }

  const port = await listen(0);
  return Object.assign(state, {
    url: `smtp://site:${encodeURIComponent(MAIL_PASSWORD)}@127.0.0.1:${port}`,
    stop: () => new Promise((done) => server.close(done)),
    start: () => listen(port),
  });
}

export async function startWebhookReceiver() {
  // A call whose body holds `hangsOn` is answered only by `answerHanging`.
  const state = { calls: [], status: 204, hangsOn: '' };
  const hanging = [];
  const server = createServer((request, response) => {
    void text(request).then((body) => {
      state.calls.push({ headers: request.headers, body });
      if (state.hangsOn && body.includes(state.hangsOn)) return hanging.push(response);
      return response.writeHead(state.status, state.status === 302 ? { location: '/login' } : {}).end();
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(state, {
    url: `http://127.0.0.1:${Object(server.address()).port}/hook/secret-path`,
    answerHanging: (status) => hanging.splice(0).forEach((response) => response.writeHead(status).end()),
    stop: () => once(server.close(), 'close'),
  });
}
