import type { Site } from '../support/site';
import { pictureFile } from '../support/picture';
import { change } from '../support/documents';

export async function publishPage(site: Site, path: string, data = {}, template?: string) {
  const { id } = await site.api('/api/documents', { kind: 'page', path, template });
  await change(site, id, { data, status: 'published' });
  return id;
}

export async function uploadFiles(site: Site) {
  function upload(path, name, bytes) {
    const form = new FormData();
    form.append('file', new Blob([bytes]), name);
    return site.api(path, form);
  }
  const { picture } = await upload('/api/media', 'class.jpg', (await pictureFile('class.jpg')).buffer);
  const pdf = await upload('/api/media/files', 'fees.pdf', '%PDF-1.4\n1 0 obj<<>>endobj\ntrailer<<>>\n%%EOF');
  const video = await upload(
    '/api/media/files',
    'talk.mp4',
    '\0\0\0\x14ftypmp42\0\0\0\0mp42'.padEnd(500, '\0'),
  );
  return { picture, pdf, video };
}

/** Every block, with these words in each of its texts. */
export function everyBlock(words: string, { picture, pdf, video }) {
  const head = { eyebrow: words, title: words, lede: words };
  const three = (item) => [item, item, item];
  const cut = (most) => words.slice(0, most);
  const plan = { title: cut(80), price: cut(40), terms: words, points: three(words) };
  return [
    {
      type: 'banner',
      ...head,
      points: three(words),
      buttons: three({ label: cut(60) }),
      picture,
      hasForm: true,
    },
    {
      type: 'text',
      text: `#### ${words}\n\n#\n\n[](/contact) ${words}\n\n## ${words}\n\n#### ${words}\n\n> ${words}\n\n    ${words}`,
    },
    { type: 'picture', picture, caption: words },
    { type: 'picture', picture, ...head },
    { type: 'photos', ...head, items: three({ picture, title: words, text: words }) },
    { type: 'photos', shape: 'portrait', items: three({ picture, title: words }) },
    { type: 'video', video, ...head, transcript: words },
    { type: 'pdf', file: pdf, ...head },
    { type: 'benefits', ...head, items: three({ title: words, text: words }) },
    { type: 'steps', ...head, items: three({ title: words, text: words }) },
    { type: 'figures', ...head, items: three({ figure: cut(20), label: cut(80) }) },
    {
      type: 'catalogue',
      ...head,
      items: [{ card: 'service.pci', title: words, text: words }, { card: 'course.soc-analyst' }],
    },
    { type: 'batches', ...head, most: 2 },
    { type: 'batches', ...head, most: 1 },
    { type: 'demos', ...head },
    { type: 'fees', ...head, items: [plan, { ...plan, highlight: cut(30) }] },
    { type: 'testimonials', ...head },
    { type: 'logos', title: words },
    { type: 'faq', ...head, items: three({ question: words, answer: words }) },
    { type: 'action', ...head, label: cut(60) },
    { type: 'banner', ...head, picture },
    { type: 'form', ...head, points: three(words), hasContacts: true },
    { type: 'form' },
  ];
}
