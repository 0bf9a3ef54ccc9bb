import { describe, expect, test } from '@jest/globals';
import { listName } from '@parkota/api-contract';
import { addDays } from '@parkota/api-contract/rules/days';
import { formOf, jpeg } from '../../testing/files';
import { useTestApi } from '../../testing/test-api';

const api = useTestApi();

const published = async () => (await api.visitor.get('/api/site')).json();
const change = (settings) => api.owner.patch('/api/settings', settings);
const checklist = async () => (await api.owner.get('/api/launch')).json();

describe('settings', () => {
  test('a changed value is public at once and loses its sample mark; one sent back unchanged keeps it', async () => {
    const before = await published();
    await change({ email: 'desk@wall.test', addresses: before.site.addresses });
    const { site, version } = await published();
    expect(version).not.toBe(before.version);
    expect(site).toMatchObject({ email: 'desk@wall.test', name: before.site.name });
    expect(site.samples).toEqual(before.site.samples.filter((name) => name !== 'email'));
    const entries = api.db
      .selectFrom('auditLog')
      .select(['username', 'detail'])
      .where('action', '=', 'changed-settings');
    expect(await entries.execute()).toEqual([{ username: 'admin', detail: 'email' }]);
  });

  test('a save that is based on an older value is refused, and one of another setting is not', async () => {
    const { name, whatsapp } = (await published()).site;
    await change({ name: 'From the phone' });
    expect((await change({ name: 'From the laptop', basedOn: { name } })).statusCode).toBe(409);
    expect((await change({ whatsapp, basedOn: { whatsapp } })).json().name).toBe('From the phone');
    await change({ name });
  });

  test('a row keeps its sample mark when its neighbour is edited, and an empty phone is left out', async () => {
    const { addresses, phones } = (await published()).site;
    const own = { label: 'Office', address: '7 Johari Bazaar' };
    const saved = (await change({ addresses: [own, addresses[1]], phones: [phones[0], ' '] })).json();
    expect(saved).toMatchObject({ phones: [phones[0]], samples: expect.arrayContaining(['addresses']) });
    expect(saved.sampleRows.filter((row) => row.startsWith('addresses'))).toEqual(['addresses.1']);
    await change({ addresses, phones });
  });

  test("the site's day follows its time zone", async () => {
    // These two are 25 hours apart, so they never share a date.
    await change({ timeZone: 'Pacific/Pago_Pago' });
    const { today } = (await published()).site;
    await change({ timeZone: 'Pacific/Kiritimati' });
    expect([addDays(today, 1), addDays(today, 2)]).toContain((await published()).site.today);
    expect((await change({ timeZone: 'Asia/Kolkata' })).statusCode).toBe(200);
  });

  test.each([
    [{ whatsapp: '98765 43210' }, 'whatsapp'],
    [{ phones: ['+ ------- '] }, 'phones.0'],
    [{ phones: [] }, 'phones'],
    [{ timeZone: 'Asia/Jaipur' }, 'timeZone'],
    [{ timeZone: 'IST' }, 'timeZone'],
    [{ socialLinks: [{ label: 'X', url: 'javascript:alert(1)' }] }, 'socialLinks.0.url'],
    [{ logo: { src: 'https://example.com/a.png', alt: '', width: 1, height: 1, sources: [] } }, 'logo'],
    [{ colour: 'red' }, 'body'],
  ])('%j is refused at its field, and nothing of the save is stored', async (wrong, field) => {
    const answer = await change({ name: 'Half saved', ...wrong });
    expect([answer.statusCode, Object.keys(answer.json().fields)]).toEqual([400, [field]]);
    expect((await published()).site.name).toBe('Parkota Cyber');
  });
});

describe('lists', () => {
  test.each(listName.options)('an item of %s can be added, edited and removed', async (list) => {
    const before = (await published()).lists[list];
    const added = (await api.owner.post(`/api/lists/${list}`, before[0])).json();
    expect(added).toEqual({ ...before[0], id: added.id, sample: false });
    expect((await published()).lists[list]).toContainEqual(added);

    await api.owner.put(`/api/lists/${list}/${before[0].id}`, before[0]);
    expect((await api.owner.delete(`/api/lists/${list}/${added.id}`)).statusCode).toBe(204);
    expect((await published()).lists[list]).toEqual(before);
  });

  test.each(listName.options)('an item of %s that is saved unchanged is still a sample', async (list) => {
    const [item] = (await api.owner.get('/api/lists')).json()[list];
    const answer = await api.owner.put(`/api/lists/${list}/${item.id}`, { ...item, basedOn: item });
    expect(answer.json()).toEqual({ ...item, sample: true });
  });

  test('of two people who edit one item, the second is told', async () => {
    const item = (await api.owner.post('/api/lists/faq', { question: 'Wifi?', answer: 'Ask.' })).json();
    const path = `/api/lists/faq/${item.id}`;
    const save = (answer) => api.owner.put(path, { ...item, answer, basedOn: item });
    expect((await save('Yes.')).statusCode).toBe(200);
    expect((await save('No.')).statusCode).toBe(409);
    expect((await published()).lists.faq).toContainEqual({ ...item, answer: 'Yes.' });
    expect((await api.owner.put(path, item)).statusCode).toBe(200);
    await api.owner.delete(path);
    expect((await save('No.')).statusCode).toBe(404);
  });

  test('a new order is shown, unless the list has changed meanwhile', async () => {
    const idsNow = async () => (await published()).lists.faq.map(({ id }) => id);
    const ids = (await idsNow()).toReversed();
    await api.owner.put('/api/lists/faq/order', { ids });
    expect(await idsNow()).toEqual(ids);

    const { id } = (await api.owner.post('/api/lists/faq', { question: 'Parking?', answer: 'Yes.' })).json();
    expect((await api.owner.put('/api/lists/faq/order', { ids: ids.toReversed() })).statusCode).toBe(409);
    expect(await idsNow()).toEqual([...ids, id]);
  });

  test('a batch is on the site through its first day, and after that only in the admin', async () => {
    const { today } = (await published()).site;
    for (const [course, date] of [
      ['Begun', addDays(today, -1)],
      ['Today', today],
    ]) {
      await api.owner.post('/api/lists/batches', { course, date, interest: 'soc-analyst', seats: '3 seats' });
    }
    expect((await published()).lists.batches[0].course).toBe('Today');
    expect((await api.owner.get('/api/lists')).json().batches[0].course).toBe('Begun');
  });

  test('names each field at fault, and does not find an item through another list', async () => {
    const answer = await api.owner.post('/api/lists/events', {
      title: 'a'.repeat(201),
      date: '2031-02-30',
      link: 'wall',
    });
    expect(Object.keys(answer.json().fields)).toEqual(['title', 'date', 'location', 'description', 'link']);
    const [{ id }] = (await published()).lists.partners;
    expect((await api.owner.put(`/api/lists/employers/${id}`, { name: 'A' })).statusCode).toBe(404);
    expect((await api.owner.delete(`/api/lists/employers/${id}`)).statusCode).toBe(404);
  });

  test("takes a picture's alt text from the editor, and its sizes from the upload", async () => {
    const { picture } = (
      await api.owner.post('/api/media', formOf({ file: [await jpeg(), 'a.jpg'] }))
    ).json();
    const given = {
      ...picture,
      alt: 'Six desks',
      width: 1,
      sources: [{ src: 'https://example.com/a', width: 1 }],
    };
    const answer = await api.owner.post('/api/lists/gallery', { caption: 'The lab', picture: given });
    expect(answer.json().picture).toEqual({ ...picture, alt: 'Six desks' });
  });

  test('a list takes 200 items and no more', async () => {
    const room = 199 - (await published()).lists.employers.length;
    const row = { list: 'employers', position: 50, fields: '{"name":"A"}', sample: true } as const;
    await api.db
      .insertInto('listItems')
      .values(Array.from({ length: room }, () => row))
      .execute();
    const add = () => api.owner.post('/api/lists/employers', { name: 'B' });
    expect((await add()).statusCode).toBe(201);
    expect((await add()).json().message).toContain('at most 200 items');
  });
});

test('editors keep the lists, and the settings and the samples are the owner’s alone', async () => {
  const tryAll = async (client) => [
    (await client.post('/api/lists/partners', { name: 'A' })).statusCode,
    (await client.patch('/api/settings', { name: 'A' })).statusCode,
    (await client.delete('/api/samples')).statusCode,
  ];
  expect(await tryAll(await api.staff('editor'))).toEqual([201, 403, 403]);
  expect(await tryAll(await api.staff('counsellor'))).toEqual([403, 403, 403]);
  expect(await tryAll(api.visitor)).toEqual([401, 401, 401]);
});

describe('before you launch', () => {
  test('still lists a setting of which only a part was made real', async () => {
    await change({ phones: ['+91 98765 43210', '+91 00000 00002'] });
    expect((await checklist()).sampleSettings).toContain('phones');
    await change({ phones: ['+91 98765 43210'] });
    expect((await checklist()).sampleSettings).not.toContain('phones');
  });

  test('counts each invented figure and opening hour until it is changed or confirmed', async () => {
    const marked = async () =>
      (await published()).site.sampleRows.filter((row) => /^(figures|hours)/.test(row));
    const { figures, hours } = (await published()).site;
    await change({
      figures: { ...figures, students: '340', clients: '', labs: '', rating: '' },
      hours: [hours[0], { days: 'Sunday', time: 'Noon' }],
    });
    expect(await marked()).toEqual(['hours.0', 'figures.placement']);
    const { sampleSettings } = (await api.owner.post('/api/launch/confirm', { settings: ['hours'] })).json();
    expect([sampleSettings.includes('figures'), sampleSettings.includes('hours'), await marked()]).toEqual([
      true,
      false,
      ['figures.placement'],
    ]);
  });

  test('names what the server lacks: here it has its address, and no mail', async () => {
    expect((await checklist()).unsetServerSettings).toEqual(['SMTP_URL']);
  });

  test('lists an unset setting until it is set', async () => {
    expect((await checklist()).unsetSettings).toEqual(['logo', 'emergencyPhone', 'communityLink', 'figures']);
    await change({
      emergencyPhone: '+91 98765 43210',
      figures: { ...(await published()).site.figures, note: 'Since 2020' },
    });
    expect((await checklist()).unsetSettings).toEqual(['logo', 'communityLink']);
  });

  test('removes every sample at once, with its files, and nothing that was edited or added', async () => {
    const read = async (path) => (await api.visitor.get(path)).json();
    const [post] = await read('/api/posts');
    const [{ pdfPath }] = await read('/api/bulletins');
    await api.owner.put(`/api/posts/${post.id}`, { title: 'Ours', author: 'Us', content: 'Our words.' });
    expect((await checklist()).sampleContent).toContainEqual({ kind: 'bulletins', count: 3 });
    const socialLinks = [{ label: 'Mastodon', url: 'https://wall.test/@desk' }];
    await change({ socialLinks });
    await api.owner.post('/api/lists/faq', { question: 'Ours?', answer: 'Yes.' });
    const before = (await published()).lists;
    const count = before.faq.filter(({ sample }) => sample).length;
    expect((await checklist()).sampleContent).toContainEqual({ kind: 'faq', count });

    expect((await api.owner.delete('/api/samples')).json()).toMatchObject({
      sampleContent: [],
      hasRemovableSamples: false,
    });
    const { site, lists } = await published();
    expect(site).toMatchObject({ addresses: [], products: [], socialLinks });
    expect(site.samples).toContain('whatsapp');
    expect(await read('/api/posts')).toMatchObject([{ title: 'Ours' }]);
    expect([await read('/api/bulletins'), await read('/api/trending-topics')]).toEqual([[], []]);
    expect((await api.visitor.get(pdfPath)).statusCode).toBe(404);
    for (const list of listName.options)
      expect(lists[list]).toEqual(before[list].filter(({ sample }) => !sample));
  });
});

test('stores text that ends in half an emoji, with a replacement mark for that half', async () => {
  const response = await api.owner.post('/api/lists/faq', { question: 'Safe? 🔐\ud83d', answer: 'Yes' });
  expect(response.json()).toMatchObject({ question: 'Safe? 🔐\ufffd' });
});

test('asks for the course of a batch that names none', async () => {
  const response = await api.owner.post('/api/lists/batches', {
    course: 'SOC',
    date: '2030-01-01',
    seats: '9',
  });
  expect(response.json().fields).toEqual({ interest: 'Choose a course' });
});

test("Word's bullets become real ones", async () => {
  const response = await api.owner.post('/api/lists/faq', {
    question: 'How?',
    answer: 'So:\n\uf0b7\tOne\n\uf0a7 Two',
  });
  expect(response.json().answer).toBe('So:\n• One\n• Two');
});

test('every field of every list and setting has a label for its form', async () => {
  const forms = [
    (await api.owner.get('/api/settings/form')).json(),
    ...Object.values((await api.owner.get('/api/lists/forms')).json()),
  ];
  const unlabelled = ({ title, widget, labels, properties = {}, items }) => [
    ...(/^[A-Z]/.test(title) && (widget !== 'choice' || labels) ? [] : [title]),
    ...[...Object.values(properties), ...(items ? [items] : [])].flatMap(unlabelled),
  ];
  expect(forms.flatMap(unlabelled)).toEqual([]);
});
