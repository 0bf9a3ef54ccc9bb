import { defineKind, pageFields } from '@parkota/contract/fields';
import { packRelease } from '@parkota/contract/release';

/** A kind with pages, which the owner can add to. */
export const kindOf = (name: string, fields: object, options: object = {}) => ({
  ...defineKind({
    label: name,
    plural: `${name}s`,
    translated: true,
    documents: [],
    ...options,
    fields: { ...pageFields, ...fields },
  }),
  name,
  hasPage: true,
});

/** Releases and documents of one section, through the API. */
export function sectionOf(api, section: string) {
  const history = async () => (await api.owner.get(`/api/releases/${section}`)).json();
  const read = async (id: string, query = '') => (await api.owner.get(`/api/documents/${id}${query}`)).json();
  const save = async (id: string, change: object, query = '') =>
    api.owner.put(`/api/documents/${id}${query}`, { version: (await read(id, query)).version, ...change });
  const makeLive = (body: object, client = api.owner) => client.put(`/api/releases/${section}/live`, body);
  function pack({ kinds = [], files = {}, manifest = {} }) {
    const whole = { contract: 2, section, shared: {}, files: [], routes: [], navigation: [], ...manifest };
    const all = { 'manifest.json': JSON.stringify(whole), 'kinds.json': JSON.stringify(kinds), ...files };
    return packRelease(new Map(Object.entries(all).map(([name, content]) => [name, Buffer.from(content)])));
  }
  return {
    pack,
    history,
    read,
    save,
    makeLive,
    liveVersion: async () => (await history()).find(({ live }) => live)?.version,

    async upload(parts, query = 'mode=live', client = api.owner) {
      const archive = await pack(parts);
      const answer = await client.post(`/api/releases/${section}?${query}`, archive, {
        headers: { 'content-type': 'application/gzip' },
      });
      return { status: answer.statusCode, ...answer.json() };
    },

    async rollBack() {
      const { version } = (await history()).find(({ rollbackTarget }) => rollbackTarget);
      const answer = await makeLive({ action: 'rollback', version });
      return { status: answer.statusCode, ...answer.json() };
    },

    /** Adds a document and publishes it. */
    async add(kind: string, slug: string, data: object): Promise<string> {
      const { id } = (await api.owner.post('/api/documents', { kind, path: `/${slug}`, title: slug })).json();
      const saved = await save(id, { status: 'published', data: { description: slug, ...data } });
      if (saved.statusCode !== 200) throw new Error(saved.body);
      return id;
    },
  };
}
