import { archiveOf } from './releases';

/** What the tests of trials do through the API. */
export function trialsOn(api) {
  const send = async (section, words, { share = '', client = api.owner, path, built } = Object()) =>
    client.post(
      `/api/releases/${section}?live=true${share === '' ? '' : `&share=${share}`}`,
      await archiveOf(section, words, path, built),
      { headers: { 'content-type': 'application/gzip' } },
    );
  const historyOf = async (section) => (await api.owner.get(`/api/releases/${section}`)).json();
  return {
    send,
    historyOf,
    deploy: async (section, words, options?) => (await send(section, words, options)).json().version,
    makeLive: (section, action, version) =>
      api.owner.put(`/api/releases/${section}/live`, { action, version }),
    trial: async () => (await api.visitor.get('/api/site')).json().trial,
    /** Of the releases that visitors get. */
    sharesOf: async (section) =>
      Object.fromEntries(
        (await historyOf(section)).filter(({ share }) => share).map(({ version, share }) => [version, share]),
      ),
    noticesOf: (section) =>
      api.db
        .selectFrom('notices')
        .select(['title', 'text'])
        .where('title', 'like', `%"${section}"%`)
        .execute(),
  };
}
