import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { sql } from 'kysely';
import { createDb } from '../platform/db/database';
import { openTestDatabase } from '../testing/test-api';
import { migrate } from './migrate';

const card = (title, href, duration) => ({ title, href, duration, text: 'Mine', icon: 'Radar' });
const HOME = {
  hero: { title: 'Ours', buttons: [{ href: '/Old-Offer/#fees' }, { href: '/nowhere' }] },
  featured: {
    courses: [
      card('Ethical Hacking', '/diploma-course', '3 months'),
      card('Blue team', '/soc', '5 months'),
      card('Internship', '/internship', '6 months'),
    ],
  },
};
const KINDS = [
  {
    name: 'course',
    documents: [
      { slug: 'ethical-hacking', path: '/diploma-course', aliases: ['/eh'] },
      { slug: 'soc-analyst', path: '/courses/soc-analyst' },
    ],
  },
];
const SYLLABI = { syllabus: { topic: '3-Month Ethical Hacking Course' }, trackSyllabus: { topic: 'My own' } };

let db, close;
beforeAll(async () => {
  const folder = await mkdtemp(join(tmpdir(), 'parkota-upgrade-'));
  const { pool, drop } = await openTestDatabase(folder);
  db = createDb(pool);
  close = async () => {
    await db.destroy();
    await drop?.();
    await rm(folder, { recursive: true });
  };
  await migrate(db, { upTo: '036-recent-deliveries' });
  const json = JSON.stringify;
  await db
    .insertInto('releases')
    .values({
      section: 'training',
      version: 'a',
      manifest: '{}',
      bytes: 1,
      scriptBytes: 1,
      kinds: json(KINDS),
    })
    .execute();
  await db
    .insertInto('liveReleases')
    .values({ section: 'training', version: 'a', deployed: false })
    .execute();
  await db
    .insertInto('documents')
    .values([
      { name: 'home.home', data: json(HOME), draft: json(HOME) },
      { name: 'course.ethical-hacking' },
      { name: 'course.soc-analyst', path: '/soc', data: json({ title: 'SOC', duration: '5 months' }) },
      { name: 'course.copy', path: '/copy', data: json(SYLLABI) },
      { name: 'page.offer', path: '/offer', formerPaths: ['/old-offer', '/copy'], data: '{}' },
    ])
    .execute();
  await sql`insert into item_versions (document_id, version, words) values (1, 1, ${json(HOME)})`.execute(db);
  await sql`
    insert into posts (title, author, excerpt, slug, format, is_draft, publish_at, content)
    values ('A', 'B', '', 'a', 'markdown', true, '2020-01-01', '[a](/eh) [b](/copy?x) [c](/courses/soc-analyst)')
  `.execute(db);
  const words = json({ content: '[a](/eh)' });
  await sql`insert into item_versions (post_id, version, words) select id, 1, ${words} from posts`.execute(
    db,
  );
  await migrate(db);
});
afterAll(() => close());

const stored = (name) => db.selectFrom('documents').selectAll().where('name', '=', name).executeTakeFirst();

test('an upgrade ties each stored link to the page that it opened', async () => {
  expect((await stored('home.home')).data.$links).toEqual({
    '/Old-Offer/': 'page.offer',
    '/diploma-course': 'course.ethical-hacking',
    '/soc': 'course.soc-analyst',
  });
  expect(await db.selectFrom('posts').select(['links', 'wasPublic']).executeTakeFirst()).toEqual({
    links: {
      '/eh': 'course.ethical-hacking',
      '/copy': 'course.copy',
      '/courses/soc-analyst': 'course.soc-analyst',
    },
    wasPublic: true,
  });
  const version = db.selectFrom('itemVersions').select('words').where('postId', 'is not', null);
  expect((await version.executeTakeFirst()).words.$links).toEqual({ '/eh': 'course.ethical-hacking' });
});

test("the home page keeps all that it had, and only the owner's own headings and tags stand in for a course's", async () => {
  const { data, draft } = await stored('home.home');
  const { words } = await db
    .selectFrom('itemVersions')
    .select('words')
    .where('documentId', '=', 1)
    .executeTakeFirst();
  for (const home of [data, draft, words]) {
    expect(home).toMatchObject(HOME);
    expect(home.featured.courses.map(({ label, tag }) => [label, tag])).toEqual([
      ['', ''],
      ['Blue team', ''],
      ['Internship', '6 months'],
    ]);
  }
});

test("a copy no longer files requests under its original's name, and the owner's own name stays", async () => {
  expect((await stored('course.copy')).data).toEqual({ ...SYLLABI, syllabus: { topic: '' } });
  expect((await stored('course.ethical-hacking')).data).toBeNull();
});
