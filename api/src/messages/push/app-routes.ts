import { pushSubscription, renewal } from '@parkota/api-contract';
import { PUSH_NOTE } from '@parkota/api-contract/rules/push-note';
import { z } from 'zod';
import { readSettings } from '../../content/site/settings';
import type { Routes } from '../../platform/context';
import { renewDevice } from './renew-device';
import { SHARE_TARGET, shareRoutes } from './share-routes';

/**
 * It only shows and renews pushes, and answers no request: so it can never serve a stale page. The API holds it, and no section,
 * because a browser keeps a worker by its address, which must outlive every deploy and rollback.
 */
const WORKER = `
addEventListener('install', () => skipWaiting());
addEventListener('activate', (event) => event.waitUntil(clients.claim()));

addEventListener('push', (event) => {
  const { title, body, path, tag } = event.data.json();
  const options = { body, tag, renotify: true, data: { path }, icon: '/_parkota/icon.png' };
  event.waitUntil(registration.showNotification(title, options));
});

// Not every browser hands over the old subscription or a new one, so neither is relied on.
async function renew() {
  const note = await caches.match('${PUSH_NOTE.path}', { cacheName: '${PUSH_NOTE.cache}' });
  if (!note) return;
  const { renewalKey, publicKey } = await note.json();
  const subscription = await registration.pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: publicKey });
  await fetch('${PUSH_NOTE.path}', {
    method: 'PUT',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ ...subscription.toJSON(), renewalKey }),
  });
}

addEventListener('pushsubscriptionchange', (event) => event.waitUntil(renew()));

// Only a tab that shows the desk is led elsewhere: another may hold an editor's unsaved words.
async function show(path) {
  const tabs = await clients.matchAll({ type: 'window' });
  const desk = tabs.find(({ url }) => new URL(url).pathname === '/admin');
  if (!desk) return clients.openWindow(path);
  await desk.focus().catch(() => {});
  return desk.navigate(path).catch(() => clients.openWindow(path));
}

addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(show(event.notification.data.path));
});
`;

/** What a phone needs to install the admin. A browser fetches both without a login. */
export const appRoutes: Routes = async (app, context) => {
  const { db } = context;
  await app.register(shareRoutes, context);
  const open = { config: { access: 'public' as const }, schema: { hide: true } };

  app.get('/api/app/worker.js', open, (_request, reply) =>
    reply.type('text/javascript').header('service-worker-allowed', '/admin').send(WORKER),
  );

  app.put(
    PUSH_NOTE.path,
    {
      bodyLimit: 8 * 1024,
      config: { access: 'public', ignoresIdempotencyKey: true },
      schema: {
        hide: true,
        body: pushSubscription.extend({ renewalKey: z.uuid() }),
        response: { 200: renewal },
      },
    },
    ({ body: { renewalKey, ...subscription } }) => renewDevice(context, { renewalKey }, subscription),
  );

  app.get('/api/app/manifest.json', open, async (_request, reply) =>
    reply.type('application/manifest+json').send({
      id: '/admin',
      name: `${(await readSettings(db)).name}: leads`,
      short_name: 'Leads',
      start_url: '/admin',
      // The login page lies outside /admin.
      scope: '/',
      display: 'standalone',
      background_color: '#ffffff',
      share_target: SHARE_TARGET,
      icons: [
        { src: '/_parkota/icon.png', sizes: '192x192', type: 'image/png' },
        { src: '/_parkota/icon-512.png', sizes: '512x512', type: 'image/png' },
      ],
    }),
  );
};
