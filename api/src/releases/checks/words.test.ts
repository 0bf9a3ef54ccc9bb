import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { conform, translateData, withRenames } from '@parkota/contract/documents';
import { blocks, group, list, price, text } from '@parkota/contract/fields';
import { readCoursePrices } from '../../content/prices/course-prices';
import { kindOf, sectionOf } from '../../testing/section';
import { useTestApi } from '../../testing/test-api';
import { adoptBundledReleases } from '../bundled-releases';

const api = useTestApi();
const optional = { optional: true } as const;
const HINDI = '?language=hi';

/** A document as a shell reads it, with this kind. */
async function shown(kind, id) {
  const { renames } = (await api.visitor.get('/api/site')).json();
  const [english, hindi] = (await api.visitor.get(`/api/site/documents?ids=${id},hi:${id}`)).json();
  const [{ schema }] = withRenames([kind], renames);
  const { data, faults } = conform(schema, english.data, 'shape');
  expect(faults).toEqual({});
  return { data, hindi: hindi && translateData(schema, data, hindi.data) };
}

test('a renamed field keeps its words, draft, versions and Hindi, and a rollback keeps what was written since', async () => {
  const jobs = sectionOf(api, 'jobs');
  const old = kindOf('job', {
    salary: text('Salary'),
    steps: list('Steps', group('Step', { name: text('Name') })),
    parts: blocks('Parts', { note: group('Note', { words: text('Words') }) }),
  });
  const renamed = kindOf('job', {
    pay: text('Pay', { was: 'salary', default: 'Ask us' }),
    stages: list('Stages', group('Stage', { heading: text('Heading', { was: 'name' }) }), { was: 'steps' }),
    parts: blocks('Parts', {
      aside: group('Aside', { body: text('Body', { was: 'words' }) }, { was: 'note' }),
    }),
  });
  await jobs.upload({ kinds: [old] });
  const id = await jobs.add('job', 'analyst', {
    salary: 'Good',
    steps: [{ name: 'Call' }],
    parts: [{ type: 'note', words: 'Welcome' }],
  });
  const first = (await jobs.read(id)).version;
  const hindi = { salary: 'अच्छा', steps: [{ name: 'फ़ोन' }], parts: [{ words: 'स्वागत' }] };
  await jobs.save(id, { status: 'published', data: hindi }, HINDI);
  await jobs.save(id, { draft: true, data: { salary: 'Better' } });

  expect(await jobs.upload({ kinds: [renamed] }, 'mode=live&share=10')).toMatchObject({
    status: 200,
    share: 10,
  });
  expect((await shown(old, id)).hindi).toMatchObject(hindi);
  const inNewNames = { pay: 'अच्छा', stages: [{ heading: 'फ़ोन' }], parts: [{ body: 'स्वागत' }] };
  expect((await shown(renamed, id)).hindi).toMatchObject(inNewNames);

  await jobs.upload({ kinds: [renamed] });
  const { data } = await jobs.read(id);
  expect(data).toMatchObject({
    pay: 'Better',
    stages: [{ heading: 'Call' }],
    parts: [{ type: 'aside', body: 'Welcome' }],
  });
  expect(JSON.stringify(data)).not.toMatch(/salary|steps|"name"|note|words/);
  expect((await jobs.read(`${id}/versions/${first}`)).pay).toBe('Good');
  expect((await jobs.read(id, HINDI)).data).toMatchObject(inNewNames);

  await jobs.save(id, { data: { pay: 'Best', stages: [{ heading: 'Call' }, { heading: 'Meet' }] } });
  await jobs.save(id, { data: { pay: 'बढ़िया', stages: [{ heading: 'फ़ोन' }, { heading: 'मिलें' }] } }, HINDI);
  const added = await jobs.add('job', 'tester', {
    pay: 'Fair',
    stages: [],
    parts: [{ type: 'aside', body: 'Hello' }],
  });

  expect(await jobs.rollBack()).toMatchObject({ status: 200, unreadable: [] });
  expect(await shown(old, id)).toMatchObject({
    data: { salary: 'Best', steps: [{ name: 'Call' }, { name: 'Meet' }] },
    hindi: { salary: 'बढ़िया', steps: [{ name: 'फ़ोन' }, { name: 'मिलें' }], parts: [{ words: 'स्वागत' }] },
  });
  expect((await shown(old, added)).data).toMatchObject({
    salary: 'Fair',
    parts: [{ type: 'note', words: 'Hello' }],
  });

  await jobs.save(added, { data: { salary: 'Raised' } });
  expect((await shown(renamed, added)).data.pay).toBe('Raised');
  expect(
    await api.db.selectFrom('notices').select('text').where('key', 'like', 'misfits:jobs:%').execute(),
  ).toEqual([]);
});

test('a later release need not repeat `was`, and an editor that was open during the deploy still saves', async () => {
  const labs = sectionOf(api, 'labs');
  const named = (name, was?) => [
    kindOf('lab', { [name]: text('Room', { ...optional, was }) }, { claims: [name] }),
  ];
  await labs.upload({ kinds: named('a') });
  const id = await labs.add('lab', 'red', { a: 'Cellar' });
  await api.db
    .updateTable('documents')
    .set({ claims: ['a'] })
    .where('name', '=', id)
    .execute();
  for (const kinds of [named('b', 'a'), named('b'), named('c', 'b')])
    expect(await labs.upload({ kinds })).toMatchObject({ status: 200 });
  expect(await labs.read(id)).toMatchObject({ data: { c: 'Cellar' }, claims: ['c'] });
  expect((await labs.save(id, { data: { c: 'Cellar', a: 'Attic' } })).json().data.c).toBe('Attic');
  expect((await labs.save(id, { data: { c: '' } })).json().data.c).toBe('');

  const reused = kindOf('lab', { c: text('Room', optional), a: text('Floor', optional) });
  expect((await labs.upload({ kinds: [reused] })).message).toContain(
    '"c" and "a" in lab are names of one field',
  );
});

test('`was` cannot join two fields, swap them, or stand on the items of a list', async () => {
  const pairs = sectionOf(api, 'pairs');
  const refusalOf = async (fields) => (await pairs.upload({ kinds: [kindOf('pair', fields)] })).message;
  expect(await refusalOf({ a: text('A'), b: text('B') })).toBeUndefined();
  expect(await refusalOf({ b: text('B', { was: 'a' }) })).toContain('names of one field');
  expect(await refusalOf({ a: text('A', { was: 'b' }), b: text('B', { was: 'a' }) })).toContain(
    'names of one field',
  );
  expect(await refusalOf({ a: list('A', text('B', { was: 'b' })) })).toContain('belongs on the list');
  expect(await refusalOf({ a: text('A', { was: 'group.b' }) })).toContain('in the same group');
});

test('the desk admits at a price that has been renamed', async () => {
  const camps = sectionOf(api, 'camps');
  await camps.upload({ kinds: [kindOf('camp', { fee: price('Fee') }, { catalogue: 'Camps' })] });
  await camps.add('camp', 'summer', { fee: { amount: 900 } });
  await camps.upload({
    kinds: [kindOf('camp', { price: price('Fee', { was: 'fee' }) }, { catalogue: 'Camps' })],
  });
  expect((await readCoursePrices(api.db)).get('summer').amount).toBe(900);
});

test('a release that drops what the owner has filled is refused on every way to visitors, until that is waived', async () => {
  const rooms = sectionOf(api, 'rooms');
  const fields = {
    unused: text('Unused', optional),
    usual: text('Usual', { default: 'As ever' }),
    place: text('Place', optional),
    planned: text('Planned', optional),
    rows: list('Rows', group('Row', { name: text('Name'), note: text('Note', optional) })),
  };
  await rooms.upload({ kinds: [kindOf('room', fields)] });
  const id = await rooms.add('room', 'hall', { place: 'Jaipur', rows: [{ name: 'One', note: 'Mine' }] });
  await rooms.save(id, { draft: true, data: { planned: 'Soon' } });
  const live = await rooms.liveVersion();

  const kinds = [kindOf('room', { rows: list('Rows', group('Row', { name: text('Name') })) })];
  const dropFields = expect.stringMatching(
    /: "place" of room \(1 document\), "rows.note" .* and "planned" of room \(1 document\)\.$/,
  );
  for (const query of [
    'live=true',
    'mode=live&share=10',
    'mode=candidate',
    'mode=check',
    'mode=live&waive=overBudget',
  ])
    expect(await rooms.upload({ kinds }, query)).toMatchObject({ status: 409, fields: { dropFields } });
  expect((await rooms.upload({ kinds: [] })).message).toContain('every field of room');
  expect(await rooms.history()).toHaveLength(1);

  const { version, review } = await rooms.upload({ kinds }, 'mode=preview');
  expect(review.objections).toEqual([{ waiver: 'dropFields', message: dropFields }]);
  for (const step of [{ action: 'promote' }, { action: 'deploy' }, { action: 'deploy', share: 5 }])
    expect((await rooms.makeLive({ version, ...step })).json().fields).toEqual({ dropFields });
  expect(await rooms.liveVersion()).toBe(live);

  expect((await rooms.makeLive({ version, action: 'promote', waive: ['dropFields'] })).statusCode).toBe(200);
  expect((await api.owner.get('/api/audit?q=waived')).body).toContain('rows.note');
  await rooms.rollBack();
  expect((await rooms.read(id)).data).toMatchObject({ place: 'Jaipur', planned: 'Soon' });
});

test("the owner's Hindi counts as filled, though the English follows the release", async () => {
  const notes = sectionOf(api, 'notes');
  const data = { title: 'Notes', description: 'Ours' };
  const kind = (fields) => [kindOf('memo', fields, { documents: [{ slug: 'one', path: '/memo', data }] })];
  await notes.upload({ kinds: kind({ lede: text('Lede', { default: 'Hello' }) }) });
  expect(await notes.upload({ kinds: kind({}) }, 'mode=check')).toMatchObject({ status: 200 });
  await notes.save('memo.one', { data: { lede: 'नमस्ते' } }, HINDI);
  expect((await notes.upload({ kinds: kind({}) })).message).toContain('"lede" of memo');
});

test('a document tells an open editor when its kind has changed, also from the bin', async () => {
  const desks = sectionOf(api, 'desks');
  await desks.upload({ kinds: [kindOf('desk', { a: text('Room') })] });
  const id = await desks.add('desk', 'front', { a: 'Hall' });
  const kindsKey = async () =>
    (await desks.read('kinds')).items.find(({ name }) => name === 'desk').schemaKey;
  const opened = await kindsKey();
  expect((await desks.read(id)).schemaKey).toBe(opened);

  await api.owner.delete(`/api/documents/${id}`);
  await desks.upload({ kinds: [kindOf('desk', { b: text('Room', { was: 'a' }) })] });
  const restored = (await api.owner.post(`/api/documents/${id}/restore`)).json();
  expect(restored).toMatchObject({ data: { b: 'Hall' }, schemaKey: await kindsKey() });
  expect(restored.schemaKey).not.toBe(opened);
});

test('a build that drops a filled field at a start goes live, and the owner is told', async () => {
  const boxes = sectionOf(api, 'boxes');
  async function startWith(fields) {
    const file = join(api.context.config.dataFolder, 'release.tgz');
    await writeFile(file, await boxes.pack({ kinds: [kindOf('box', fields)] }));
    await adoptBundledReleases(api.context, [file]);
    return api.db.selectFrom('notices').select('text').where('key', 'like', 'dropped:boxes:%').execute();
  }
  await startWith({ a: text('A') });
  const id = await boxes.add('box', 'crate', { a: 'Mine' });
  expect(await startWith({ b: text('B', { was: 'a' }) })).toEqual([]);
  expect(await startWith({ c: text('C', { default: 'Ours' }) })).toEqual([
    { text: expect.stringContaining('"b" of box (1 document)') },
  ]);
  await startWith({ c: text('C', { default: 'Ours', was: 'b' }) });
  expect((await boxes.read(id)).data.c).toBe('Mine');
});
