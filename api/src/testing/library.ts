import { formOf, jpeg, pdf } from './files';

/** An editor's steps with files, for the tests of the library. */
export function libraryStepsOf(api) {
  const WORDS = { author: 'Asha', description: 'Words', content: 'Words' };
  let size = 400;
  const newPdf = () => pdf(++size);
  const newJpeg = () => jpeg(++size, 300);

  const upload = async (content, name, fields = {}) =>
    (
      await api.owner.post(
        name.endsWith('.jpg') ? '/api/media' : '/api/media/files',
        formOf({ file: [content, name], ...fields }),
      )
    ).json();
  const add = async (kind, title, fields) =>
    (await api.owner.post(`/api/${kind}`, formOf({ ...WORDS, title, ...fields }))).json();
  const change = async (kind, { id, title }, fields) =>
    (await api.owner.put(`/api/${kind}/${id}`, formOf({ ...WORDS, title, ...fields }))).json();
  const markdown = (content) => ({ format: 'markdown', content });
  const read = async (path) => (await api.owner.get(path)).json();
  const search = async (q) => (await read(`/api/media?q=${encodeURIComponent(q)}`)).items;
  const replace = (key, content, name) =>
    api.owner.put(`/api/media/${key}`, formOf({ file: [content, name] }));
  const galleryItem = async (id) => (await read('/api/lists')).gallery.find((item) => item.id === id);

  /** What a visitor ends up with: the file's length, or else the status. */
  async function open(src) {
    const { statusCode, headers, rawPayload } = await api.visitor.get(src);
    if (statusCode === 302) return open(headers.location);
    return statusCode === 200 ? rawPayload.length : `status ${statusCode}`;
  }

  return { newPdf, newJpeg, upload, add, change, markdown, read, search, replace, galleryItem, open };
}
