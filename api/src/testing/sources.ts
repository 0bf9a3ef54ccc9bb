import { afterAll, beforeAll } from '@jest/globals';
import { APP_SECRET, metaNotice, startGraph } from './senders';

/** Lead sources on a test's API, with a stand-in for Meta that lasts for the file. */
export function useSources(api) {
  const meta: { graph: Awaited<ReturnType<typeof startGraph>> } = Object.create(null);
  beforeAll(async () => {
    meta.graph = await startGraph();
    api.context.config.metaGraphOrigin = meta.graph.origin;
  });
  afterAll(() => meta.graph.stop());
  let ids = 9_100_000_000_000_000_001n;

  const post = (path, body, headers = {}) =>
    api.visitor.post(path, typeof body === 'string' ? body : JSON.stringify(body), {
      headers: { 'content-type': 'application/json', ...headers },
    });

  return {
    meta,
    post,
    newId: () => String(ids++),
    enquiriesOf: async (phone) => (await api.owner.get(`/api/enquiries?q=${phone.slice(3)}`)).json().items,
    stateOf: async ({ id }) =>
      (await api.owner.get('/api/sources')).json().items.find((one) => one.id === id),
    addSource: async (kind, more = {}) => {
      const credentials = kind === 'meta' && { appSecret: APP_SECRET, pageToken: meta.graph.token };
      const source = (
        await api.owner.post('/api/sources', { kind, name: `Our ${kind}`, ...credentials, ...more })
      ).json();
      return { ...source, path: new URL(source.url).pathname };
    },
    metaCall: ({ path }, leadIds, secret?) => {
      const { body, headers } = metaNotice(leadIds, secret);
      return post(path, body, headers);
    },
  };
}
