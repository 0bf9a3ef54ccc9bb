import { beforeAll, expect, test } from '@jest/globals';
import { defineKind, pageFields } from '@parkota/contract/fields';
import { packRelease } from '@parkota/contract/release';
import { useTestApi } from '../../testing/test-api';

const api = useTestApi();

beforeAll(async () => {
  const documents = [{ slug: 'own', path: '/own', data: { title: 'Lab', description: 'About the lab.' } }];
  const lab = defineKind({ label: 'Lab', translated: true, fields: pageFields, documents });
  const manifest = { contract: 2, section: 'labs', shared: {}, files: [], routes: [], navigation: [] };
  const files = Object.entries({
    'manifest.json': manifest,
    'kinds.json': [{ ...lab, name: 'lab', hasPage: true }],
  });
  const archive = await packRelease(
    new Map(files.map(([name, json]) => [name, Buffer.from(JSON.stringify(json))])),
  );
  await api.owner.post('/api/releases/labs?live=true', archive, {
    headers: { 'content-type': 'application/gzip' },
  });
});

const get = async (path) => (await api.owner.get(path)).json();
const preview = ({ previewPath }, query = '?language=hi') =>
  api.visitor.get(`/api/previews/documents/${/draft=([\w-]+)/.exec(previewPath)[1]}${query}`);

test("a list's Hindi draft is in its own preview, and in no link that is shared for a page", async () => {
  const { id } = (await api.owner.post('/api/lists/faq', { question: 'Is it hard?', answer: 'No.' })).json();
  const texts = [{ key: 'answer', text: 'बिल्कुल नहीं' }];
  const saved = await api.owner.put(`/api/languages/hi/lists/${id}`, { version: 0, texts, draft: true });
  expect((await preview(saved.json())).body).toContain('बिल्कुल नहीं');
  expect((await preview(saved.json(), '')).statusCode).toBe(404);

  const ofPage = await preview(await get('/api/languages/hi/documents/lab.own'));
  expect(ofPage.body).toContain('Is it hard?');
  expect(ofPage.body).not.toContain('बिल्कुल नहीं');
  expect((await api.visitor.get('/api/site')).body).not.toContain('बिल्कुल नहीं');
});
