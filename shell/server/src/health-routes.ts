import { UNTRUSTED_PROXY } from '@parkota/api-contract/rules/api-paths';
import { isSecretRefused, WRONG_SECRET } from './api/api-link';
import { withDeadline } from './api/deadline';
import { untrustedProxyOf } from './api/untrusted-proxy';
import type { Routes } from './context';

export const healthRoutes: Routes = async (app, { api, site }) => {
  app.addHook('onRequest', async (_, reply) => void reply.header('cache-control', 'no-store'));

  app.get('/healthz', () => ({ ok: true }));

  app.get('/readyz', async (request, reply) => {
    // For `parkota doctor`.
    if (untrustedProxyOf(request)) reply.header(UNTRUSTED_PROXY, 'yes');
    const { workers, snapshot } = await site.current();
    const canStore = withDeadline(api.call('/readyz'), 3000, 'The API').then(
      ({ ok }) => ok,
      () => false,
    );
    const faults = await Promise.all([
      canStore.then((ok) => (ok ? '' : 'The API cannot store a lead.')),
      isSecretRefused(api).then((isRefused) => (isRefused ? WRONG_SECRET : '')),
      ...workers.map((worker) =>
        worker.ready().then(
          () => '',
          () => `The section "${worker.release.name}" does not load.`,
        ),
      ),
    ]);
    const lost = snapshot.releases
      .filter(({ section }) => !workers.some(({ release }) => release.name === section))
      .map(({ section }) => `The file store has lost the live release of "${section}". Deploy it again.`);
    const message = [...faults, ...lost].filter(Boolean).join(' ');
    return message ? reply.code(503).send({ message }) : { ok: true };
  });
};
