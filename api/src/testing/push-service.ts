// A stand-in for a browser's push service, built from RFC 8030, 8291 and 8292. It checks who signed each push, and
// decrypts it as the browser would.
import { createDecipheriv, createECDH, createPublicKey, hkdfSync, randomBytes, verify } from 'node:crypto';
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

function isSignedBy(publicKey: string, origin: string, authorization = '') {
  const [, signed, claims, signature] = /^vapid t=([\w-]+\.([\w-]+))\.([\w-]+)/.exec(authorization) ?? [];
  if (!signed) return false;
  const point = Buffer.from(publicKey, 'base64url');
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((part) => part.toString('base64url'));
  const key = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  return (
    JSON.parse(Buffer.from(claims, 'base64url').toString()).aud === origin &&
    verify(
      'sha256',
      Buffer.from(signed),
      { key, dsaEncoding: 'ieee-p1363' },
      Buffer.from(signature, 'base64url'),
    )
  );
}

export async function startPushService() {
  const devices = new Map();
  const events = new EventEmitter();
  const server = createServer((request, response) => {
    void buffer(request).then((body) => {
      const { authorization, ttl } = request.headers;
      const device = devices.get(request.url);
      if (!ttl || body.length > 4096) return response.writeHead(400).end();
      if (!isSignedBy(device.serverKey, origin, authorization)) return response.writeHead(403).end();
      if (device.status === 201) events.emit('push', device.pushes.push(decrypt(body, device)));
      return response.writeHead(device.status).end();
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${Object(server.address()).port}`;

  return {
    origin,
    /** As a browser would. Set `status` to make the service answer otherwise for this device. */
    subscribe(serverKey: string) {
      const [pair, auth, path] = [createECDH('prime256v1'), randomBytes(16), `/send/${devices.size}`];
      const keys = { p256dh: pair.generateKeys('base64url'), auth: auth.toString('base64url') };
      const device = {
        pair,
        auth,
        serverKey,
        status: 201,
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
