import { Readable } from 'node:stream';
import { expect, test } from '@jest/globals';
import { sql } from 'kysely';
import { createDb } from '../platform/db/database';
import { openStorage } from '../platform/storage/open-storage';
import { startTestApi } from '../testing/test-api';
import { migrate } from './migrate';

const NAMES = ['first.pdf', 'second.pdf', 'binned.pdf', 'unsaved.pdf', 'room.jpg'];
const keyOf = (name) => String(NAMES.indexOf(name)).repeat(32);
const addressOf = (name) => `/files/${keyOf(name)}/${name}`;

async function fillAsReleased(pool, config) {
  const db = createDb(pool);
  await migrate(db, { upTo: '036-recent-deliveries' });
  for (const name of NAMES) {
    const [kind, part] = name.endsWith('.pdf')
      ? ['pdf', { name: 'original', type: 'application/pdf' }]
      : ['image', { name: '8.webp', type: 'image/webp', size: { width: 8, height: 8 } }];
    await openStorage(config).put(`media/${keyOf(name)}-${part.name}`, Readable.from([name]));
    await sql`insert into media (key, kind, name, parts, keep_until)
      values (${keyOf(name)}, ${kind}, ${name}, ${JSON.stringify([{ ...part, bytes: name.length }])},
        ${name === 'unsaved.pdf' ? new Date() : null})`.execute(db);
  }
  const picture = {
    src: `/files/${keyOf('room.jpg')}/8.webp`,
    alt: 'A room',
    width: 8,
    height: 8,
    sources: [],
  };
  await sql
    .raw(`
      insert into bulletins (title, author, description, pdf_id, publish_at, deleted_at)
      values ('March', 'A', 'B', 1, '2026-03-01', null), ('Withdrawn', 'A', 'B', 3, '2026-03-01', now());
      update bulletins set pdf_id = 2 where title = 'March';
      insert into topics (title, description, media_id, pdf_id, publish_at) values ('Topic', 'B', 5, 2, '2026-03-01');
      insert into posts (title, slug, author, content, excerpt, format, publish_at)
      values ('Post', 'post', 'A', '[March](${addressOf('first.pdf')})', '', 'markdown', '2026-03-01');
      insert into list_items (list, position, fields)
      values ('gallery', 1, '${JSON.stringify({ caption: 'Room', picture })}');
    `)
    .execute(db);
}

test("an upgrade puts a site's files into the library with their uses, and their addresses go on working", async () => {
  const api = await startTestApi({}, fillAsReleased);
  try {
    const fileOf = async (name) => (await api.owner.get(`/api/media?q=${name}`)).json().items[0];
    const usersOf = async (name) =>
      (await fileOf(name)).usedIn.map(({ title, state }) => `${title}: ${state}`);
    expect(await Promise.all(NAMES.map(usersOf))).toEqual([
      [],
      ['March: live', 'Post: live', 'Topic: live'],
      ['Withdrawn: bin'],
      [],
      ['Room: live', 'Topic: live'],
    ]);
    expect((await fileOf('room.jpg')).alt).toBe('A room');

    const open = (name) => api.visitor.get(addressOf(name));
    expect((await open('first.pdf')).headers.location).toBe(addressOf('second.pdf'));
    expect((await open('binned.pdf')).statusCode).toBe(404);
    for (const name of ['second.pdf', 'unsaved.pdf']) expect((await open(name)).body).toBe(name);
    expect((await api.visitor.get((await fileOf('second.pdf')).src)).body).toBe('second.pdf');
    for (const item of ['bulletins/1', 'trending-topics/1'])
      expect((await api.visitor.get(`/api/${item}`)).json().pdfPath).toBe(addressOf('second.pdf'));
  } finally {
    await api.close();
  }
});
