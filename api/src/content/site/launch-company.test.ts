import { beforeAll, expect, test } from '@jest/globals';
import { defineKind, pageFields } from '@parkota/contract/fields';
import { archiveOf } from '../../testing/releases';
import { useTestApi } from '../../testing/test-api';

const api = useTestApi();

const get = async (path) => (await api.owner.get(path)).json();
const answer = (given) =>
  api.owner.put('/api/launch/company', { name: 'Wall', hide: [], show: [], ...given });
const shown = async () =>
  (await get('/api/launch/company')).offerings.flatMap(({ pages }) =>
    pages.filter(({ isShown }) => isShown).map(({ id }) => id),
  );

beforeAll(async () => {
  const kindOf = (name, slugs, more) => {
    const documents = slugs.map((slug) => ({
      slug,
      path: `/${slug}`,
      data: { title: slug, description: 'A page.' },
    }));
    return { ...defineKind({ label: name, fields: pageFields, documents, ...more }), name, hasPage: true };
  };
  const kinds = [
    kindOf('lab', ['red', 'blue'], { plural: 'Labs', catalogue: 'Labs' }),
    kindOf('hub', ['all-labs'], { offering: 'Labs' }),
    kindOf('about', ['about']),
  ];
  const headers = { 'content-type': 'application/gzip' };
  await api.owner.post('/api/releases/labs?live=true', await archiveOf('labs', '', '/labs', { kinds }), {
    headers,
  });
});

test('a new site offers all that it has, and a refused answer changes nothing', async () => {
  for (const name of [' ', 'x'.repeat(61)])
    expect((await answer({ name, hide: ['lab.red'] })).statusCode).toBe(400);
  const { isAnswered, offerings } = await get('/api/launch/company');
  expect([isAnswered, offerings.map(({ name }) => name)]).toEqual([false, ['Labs']]);
  expect((await shown()).toSorted()).toEqual(['hub.all-labs', 'lab.blue', 'lab.red']);
});

test('one answer names the site and hides what is not sold, and no other page; twice is as once', async () => {
  const hide = ['lab.red', 'hub.all-labs', 'about.about', 'lab.gone'];
  expect((await answer({ hide })).json().isAnswered).toBe(true);
  const { version } = await get('/api/documents/lab.red');
  await answer({ hide });
  expect(await get('/api/documents/lab.red')).toMatchObject({ status: 'hidden', version });
  expect(await shown()).toEqual(['lab.blue']);
  expect((await get('/api/documents/about.about')).status).toBe('published');
  expect((await api.visitor.get('/api/site')).json().site.name).toBe('Wall');
});

test('showing a page publishes neither its draft nor a page that was never public', async () => {
  const { version } = await get('/api/documents/lab.red');
  await api.owner.put('/api/documents/lab.red', { version, draft: true, data: { title: 'Unfinished' } });
  const { id } = (await api.owner.post('/api/documents', { kind: 'lab', path: '/new', title: 'New' })).json();
  await answer({ show: ['lab.red', id] });
  expect(await get('/api/documents/lab.red')).toMatchObject({
    status: 'published',
    title: 'red',
    hasDraft: true,
  });
  expect((await get(`/api/documents/${id}`)).status).toBe('draft');
});
