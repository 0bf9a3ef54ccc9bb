import { expect, test } from '@jest/globals';
import { blocks, choice, group, text } from '@parkota/contract/fields';
import { kindOf, sectionOf } from '../../testing/section';
import { useTestApi } from '../../testing/test-api';
import { rollBackUntried } from '../change-live';
import { heal } from '../heal';

const api = useTestApi();
const optional = { optional: true } as const;
const noticesOf = async (section) =>
  (await api.db.selectFrom('notices').select('text').where('key', 'like', `misfits:${section}:%`).execute())
    .map((notice) => notice.text)
    .join('\n');

const WAYS_BACK = {
  asked: (section) => sectionOf(api, section).rollBack(),
  operated: (section) => rollBackUntried(api.context, { section, by: 'the operator' }),
  healed: (section, version, to) =>
    heal(api.context, { section, version, to, address: '/', message: 'Broken' }),
};

test.each(Object.keys(WAYS_BACK))(
  'a rollback that is %s hides what it cannot read, names it, and a later release brings it back',
  async (name) => {
    const team = sectionOf(api, name);
    const shifts = (labels) => [kindOf(name, { shift: choice('Shift', labels, { default: 'day' }) })];
    const [before, after] = [shifts({ day: 'Day' }), shifts({ day: 'Day', night: 'Night' })];
    const routes = [{ kind: 'page', path: `/${name}-day`, files: [] }];
    const one = await team.upload({ kinds: before, manifest: { routes } });
    const two = await team.upload({ kinds: after });
    const day = await team.add(name, `${name}-day`, {});
    const night = await team.add(name, `${name}-night`, { shift: 'night' });
    const publicIds = async () => (await api.visitor.get('/api/site')).json().documents.map(({ id }) => id);

    await WAYS_BACK[name](name, two.version, one.version);
    expect(await team.liveVersion()).toBe(one.version);
    expect(await publicIds()).toContain(day);
    expect(await publicIds()).not.toContain(night);
    expect((await api.visitor.get(`/api/site/documents?ids=${night}`)).json()).toEqual([]);
    expect(await team.read(night)).toMatchObject({ status: 'hidden', isUnreadable: true });
    expect(await noticesOf(name)).toMatch(new RegExp(`hidden.*"${name}-night".*/${name}-day is taken`, 's'));
    expect((await team.save(night, { status: 'published' })).statusCode).toBe(409);
    expect((await api.owner.post('/api/documents/confirm', { ids: [night] })).statusCode).toBe(409);

    expect(await team.upload({ kinds: before, files: { 'web/mend.js': '' } })).toMatchObject({ status: 200 });
    expect(await publicIds()).not.toContain(night);
    await team.upload({ kinds: after, files: { 'web/mend.js': '' } });
    expect(await publicIds()).toContain(night);
    expect(await team.read(night)).toMatchObject({
      status: 'published',
      isUnreadable: false,
      data: { shift: 'night' },
    });
  },
);

test('a page that the site needs is shown without the block that a rollback lacks, and the owner can mend a hidden one', async () => {
  const homes = sectionOf(api, 'homes');
  const documents = [
    { slug: 'home', path: '/', isFixed: true, data: { title: 'Home', description: 'Ours' } },
  ];
  const note = group('Note', { words: text('Words') });
  const kind = (types) => [kindOf('home', { parts: blocks('Parts', types, optional) }, { documents })];
  await homes.upload({ kinds: kind({ note }) });
  await homes.upload({ kinds: kind({ note, quote: note }) });
  const parts = [
    { type: 'quote', words: 'New' },
    { type: 'note', words: 'Old' },
  ];
  await homes.save('home.home', { data: { parts } });
  const other = await homes.add('home', 'other', { parts });
  const { version } = await homes.read(other);

  expect((await homes.rollBack()).unreadable).toEqual(['home.home', other]);
  expect(await homes.read('home.home')).toMatchObject({ status: 'published', data: { parts: [parts[1]] } });
  expect((await api.owner.put(`/api/documents/${other}`, { version, data: {} })).statusCode).toBe(409);
  expect((await homes.save(other, { data: {} })).json()).toMatchObject({
    status: 'published',
    isUnreadable: false,
  });

  await homes.upload({ kinds: kind({ note, quote: note }) });
  expect((await homes.read('home.home')).data.parts).toEqual(parts);
  expect((await homes.read(`${other}/versions/${version}`)).parts).toEqual(parts);
});

test('a rollback to before a kind names the documents that leave the site with it', async () => {
  const talks = sectionOf(api, 'talks');
  await talks.upload({});
  await talks.upload({ kinds: [kindOf('talk', {})] });
  const id = await talks.add('talk', 'keynote', {});
  expect((await talks.rollBack()).unreadable).toEqual([id]);
  expect(await noticesOf('talks')).toContain('"keynote" (/keynote)');
  await talks.upload({ kinds: [kindOf('talk', {})] });
  expect(await talks.read(id)).toMatchObject({ status: 'published' });
});

test('a draft that a rollback cannot read outlives an edit meanwhile', async () => {
  const plans = sectionOf(api, 'plans');
  const note = group('Note', { words: text('Words') });
  const kinds = (types) => [kindOf('plan', { parts: blocks('Parts', types, optional) })];
  await plans.upload({ kinds: kinds({ note }) });
  await plans.upload({ kinds: kinds({ note, quote: note }) });
  const id = await plans.add('plan', 'spring', {});
  const parts = [{ type: 'quote', words: 'A day of work' }];
  await plans.save(id, { draft: true, data: { parts } });

  await plans.rollBack();
  expect(await noticesOf('plans')).toMatch(/Versions: "spring"/);
  const versions = await plans.read(`${id}/versions`);
  await plans.upload({ kinds: kinds({ note }), files: { 'web/mend.js': '' } });
  expect(await plans.read(`${id}/versions`)).toEqual(versions);
  await plans.save(id, { draft: true, data: { title: 'Spring!' } });
  await plans.upload({ kinds: kinds({ note, quote: note }) });
  const [{ version }] = await plans.read(`${id}/versions`);
  expect((await plans.read(`${id}/versions/${version}`)).parts).toEqual(parts);
});
