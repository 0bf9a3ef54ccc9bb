/** Where the desk leaves the service worker a device's `renewalKey` and the site's `publicKey`, in the browser's caches. */
export const PUSH_NOTE = { cache: 'parkota-push', path: '/api/app/subscription' };
