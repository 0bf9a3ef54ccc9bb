import { blocks, defineKind, group, pageFields, picture, richText, text } from '@parkota/contract/fields';
import { packRelease } from '@parkota/contract/release';

const fixed = (name: string, path: string, title: string) => ({
  ...defineKind({
    label: title,
    fields: pageFields,
    documents: [{ slug: name, path, data: { title, description: title } }],
  }),
  name,
  hasPage: true,
});

const types = {
  text: group('Text', { text: richText('Text') }),
  picture: group('Picture', { picture: picture('Picture'), caption: text('Caption', { optional: true }) }),
  form: group('Form', {}),
};
const page = defineKind({
  label: 'Page',
  plural: 'Pages',
  fields: { ...pageFields, blocks: blocks('Blocks', types, { optional: true }) },
  documents: [],
});

/** Makes a release live that has a blog, a few fixed pages, and pages of the owner's own. */
export async function deploySmallSite(api) {
  const routes = ['/blog', '/blog/:id', '/blog/feed.xml'].map((path) => ({ kind: 'page', path, files: [] }));
  const manifest = { contract: 2, section: 'small', shared: {}, files: [], routes, navigation: [] };
  const kinds = [
    fixed('home', '/', 'Home'),
    fixed('contact', '/contact', 'Talk to us'),
    fixed('courses', '/courses', 'Our courses'),
    { ...page, name: 'page', hasPage: true },
  ];
  const files = Object.entries({ 'manifest.json': manifest, 'kinds.json': kinds });
  const archive = await packRelease(
    new Map(files.map(([name, json]) => [name, Buffer.from(JSON.stringify(json))])),
  );
  const answer = await api.owner.post('/api/releases/small?live=true', archive, {
    headers: { 'content-type': 'application/gzip' },
  });
  if (answer.statusCode !== 200) throw new Error(answer.body);
}

export async function changePage(api, id: string, changes: object) {
  const { version } = (await api.owner.get(`/api/documents/${id}`)).json();
  return api.owner.put(`/api/documents/${id}`, { version, ...changes });
}

/** Where each redirect leads, by its old address. */
export const redirectsOf = async (api) =>
  Object.fromEntries((await api.owner.get('/api/redirects')).json().items.map(({ from, to }) => [from, to]));
