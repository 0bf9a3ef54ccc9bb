import { beforeAll, expect, test } from '@jest/globals';
import { defineKind, pageFields } from '@parkota/contract/fields';
import { archiveOf } from '../../testing/releases';
import { useTestApi } from '../../testing/test-api';

const api = useTestApi();

const get = async (path) => (await api.owner.get(path)).json();
const put = async (id, changes) =>
  api.owner.put(`/api/documents/${id}`, { version: (await get(`/api/documents/${id}`)).version, ...changes });

beforeAll(async () => {
  const documents = ['green', 'soc-analyst'].map((slug) => ({
    slug,
    path: `/${slug}`,
    data: { title: slug, description: 'A lab.' },
  }));
  const kind = defineKind({ label: 'Lab', plural: 'Labs', catalogue: 'Labs', fields: pageFields, documents });
  const archive = await archiveOf('labs', '', '/labs', { kinds: [{ ...kind, name: 'lab', hasPage: true }] });
  const headers = { 'content-type': 'application/gzip' };
  await api.owner.post('/api/releases/labs?live=true', archive, { headers });
});

test("a batch shows its course's title as it is now, unless it has a name of its own", async () => {
  const { id } = (
    await api.owner.post('/api/documents', { copyOf: 'lab.green', path: '/amber', title: 'Amber' })
  ).json();
  await put(id, { status: 'published' });
  const batch = { interest: 'amber', date: '2099-01-01', seats: '9' };
  const added = [];
  for (const more of [{}, { course: 'Amber' }, { course: 'Weekend Amber' }])
    added.push((await api.owner.post('/api/lists/batches', { ...batch, ...more })).json());
  const namesIn = ({ batches }) =>
    batches.filter(({ interest }) => interest === 'amber').map(({ course }) => course);
  await put(id, { data: { title: 'Gold' } });
  expect(namesIn((await get('/api/site')).lists)).toEqual(['Gold', 'Gold', 'Weekend Amber']);

  // A program changes the course, and sends back the name that it read.
  const moved = { ...added[0], course: 'Gold', interest: 'green' };
  expect((await api.owner.put(`/api/lists/batches/${moved.id}`, moved)).json().course).toBe('green');

  await api.owner.delete(`/api/documents/${id}`);
  expect([namesIn((await get('/api/site')).lists), namesIn(await get('/api/lists'))]).toEqual([
    [],
    ['Gold', 'Weekend Amber'],
  ]);
  await api.owner.delete(`/api/documents/bin/${id}`);
  expect(namesIn(await get('/api/lists'))).toEqual(['Amber', 'Weekend Amber']);
});

test('a sample batch follows a rename too, and is still a sample after a save that changes nothing', async () => {
  await put('lab.soc-analyst', { data: { title: 'Blue Team' } });
  const { id, course } = (await get('/api/lists')).batches.find(({ interest }) => interest === 'soc-analyst');
  expect(course).toBe('Blue Team');
  const path = `/api/lists/batches/${id}`;
  expect((await api.owner.put(path, await get(path))).json()).toMatchObject({ sample: true, version: 1 });
});
