// A stand-in for a browser's push service. It decrypts each push as the browser would, by RFC 8291.
import { createDecipheriv, createECDH, hkdfSync, randomBytes } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';

const derive = (secret, salt, info, length) => Buffer.from(hkdfSync('sha256', secret, salt, info, length));

function decrypt(body: Buffer, { pair, auth }) {
  const [salt, sender] = [body.subarray(0, 16), body.subarray(21, 21 + body[20])];
  const info = Buffer.concat([Buffer.from('WebPush: info\0'), pair.getPublicKey(), sender]);
  const secret = derive(pair.computeSecret(sender), auth, info, 32);
  const cipher = createDecipheriv(
    'aes-128-gcm',
    derive(secret, salt, 'Content-Encoding: aes128gcm\0', 16),
    derive(secret, salt, 'Content-Encoding: nonce\0', 12),
  ).setAuthTag(body.subarray(-16));
  const padded = Buffer.concat([cipher.update(body.subarray(21 + body[20], -16)), cipher.final()]);
  return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)).toString());
}

export async function startPushService() {
  const devices = new Map();
  const events = new EventEmitter();
  const server = createServer((request, response) => {
    void buffer(request).then((body) => {
      const device = devices.get(request.url);
      events.emit('push', device.pushes.push(decrypt(body, device)));
      return response.writeHead(201).end();
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${Object(server.address()).port}`;

  return {
    origin,
    subscribe() {
      const [pair, auth, path] = [createECDH('prime256v1'), randomBytes(16), `/send/${devices.size}`];
      const keys = { p256dh: pair.generateKeys('base64url'), auth: auth.toString('base64url') };
      const device = {
        pair,
        auth,
        pushes: [],
        subscription: { endpoint: origin + path, keys },
      };
      devices.set(path, device);
      return device;
    },
    nextPush: () => once(events, 'push', { signal: AbortSignal.timeout(15_000) }),
    close() {
      server.closeAllConnections();
      return once(server.close(), 'close');
    },
  };
}
