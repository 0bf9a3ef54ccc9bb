import { once } from 'node:events';
import { connect } from 'node:net';
import { newPerson } from '../support/forms';
import { expect, test } from '../support/test';

test('clients that say nothing, dribble their headers or stop in mid-body are cut off, and hold up no one', async ({
  site,
  request,
}) => {
  const open = (text) => {
    const socket = connect(Number(site.env.PORT), '127.0.0.1')
      .on('error', () => {})
      .resume();
    socket.write(text);
    return socket;
  };
  const silent = open('');
  const dribbling = open('GET / HTTP/1.1\r\nHost: a\r\n');
  const stalled = open(
    'POST /api/enquiries HTTP/1.1\r\nHost: a\r\nContent-Type: application/json\r\nContent-Length: 99\r\n\r\n{',
  );
  const dribble = setInterval(() => dribbling.write('a: b\r\n'), 1000);
  try {
    expect((await request.get('/')).status()).toBe(200);
    // The test's own time limit fails it if one stays open.
    await Promise.all([silent, dribbling, stalled].map((socket) => once(socket, 'close').catch(() => {})));
  } finally {
    clearInterval(dribble);
  }
  expect((await request.get('/')).status()).toBe(200);
});

test('of many large bodies that never end the oldest are refused, so that a new one still gets in', async ({
  site,
  request,
}) => {
  const answers = [];
  const sockets = Array.from({ length: 40 }, (_, at) => {
    const socket = connect(Number(site.env.PORT), '127.0.0.1').on('error', () => {});
    const [path, type] = at % 2 ? ['/api/login', 'json'] : ['/api/enquiries', 'x-www-form-urlencoded'];
    const length =
      at % 4 < 2 ? 'Content-Length: 1000000\r\n\r\n' : 'Transfer-Encoding: chunked\r\n\r\nf4240\r\n';
    socket.write(
      `POST ${path} HTTP/1.1\r\nHost: a\r\nContent-Type: application/${type}\r\n${length}`.padEnd(900_000),
    );
    return socket.once('data', (answer) => answers.push(String(answer))).resume();
  });
  try {
    // 16 MB hold eighteen of them.
    await expect.poll(() => sockets.filter(({ closed }) => closed).length).toBeGreaterThanOrEqual(22);
    expect(answers.filter((answer) => !answer.startsWith('HTTP/1.1 429'))).toEqual([]);
    expect(answers.join()).toContain('the limit is 16 MB');
    const data = JSON.stringify(newPerson()).padEnd(900_000);
    const sent = await request.post('/api/enquiries', {
      data: Buffer.from(data),
      headers: { 'content-type': 'application/json' },
    });
    expect(sent.status()).toBe(201);
  } finally {
    for (const socket of sockets) socket.destroy();
  }
});
