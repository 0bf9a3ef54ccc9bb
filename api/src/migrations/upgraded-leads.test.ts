// Leads as 0.2.0 left them, and what today's desk then does with them.
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import { detachEnquiry } from '../desk/merging/detach-enquiry';
import { unmergeLeads } from '../desk/merging/merge-leads';
import { restoreEnquiry } from '../desk/merging/spam';
import { matchingLeads } from '../desk/views/matching';
import { followMerges, readLead } from '../desk/read-lead';
import { listLeads } from '../desk/views/list-leads';
import { viewerOf } from '../leads/viewer';
import { createDb } from '../platform/db/database';
import { chooseLabels } from '../senders/chosen-labels';
import { openTestDatabase } from '../testing/test-api';
import { migrate } from './migrate';

const id = (n: number) => `00000000-0000-4000-8000-00000000000${n}`;
let db, owner, close;

beforeAll(async () => {
  const folder = await mkdtemp(join(tmpdir(), 'parkota-upgrade-'));
  const { pool, drop } = await openTestDatabase(folder);
  db = createDb(pool);
  close = () =>
    db
      .destroy()
      .then(drop)
      .then(() => rm(folder, { recursive: true }));
  await migrate(db, { upTo: '025-backups' });
  await sql
    .raw(`
    insert into accounts (username, role, password_hash) values ('admin', 'owner', '');
    insert into site_settings (name, value) values ('timeZone', '"Asia/Kolkata"');
    select setval('leads_id_seq', 10);
    insert into leads (id, name, phone, status, source, search) values
      (1, 'Asha', '+919414000001', 'new', 'direct', ''), (3, 'Tara Jain', '+919414000003', 'won', 'direct', '');
    insert into enquiries (id, lead_id, spam_reason, name, phone, created_at, form, interests, utm, source, offers, extra, fingerprint)
    select id::uuid, lead, reason, name, '+91941400000' || phone, date '2026-01-01' + day, 'hero', '{}', '{}', 'direct', false, '{}', id from (values
      ('${id(1)}', 1, null, 'Asha', 1, 0), ('${id(2)}', 1, null, 'Asha', 2, 1), ('${id(3)}', 1, null, 'Kabir', 1, 9),
      ('${id(4)}', 3, null, 'Tara', 3, 0), ('${id(5)}', 3, null, 'Om', 4, 1), ('${id(6)}', null, 'Marked as spam by admin', 'Ira', 5, 0)
    ) sent (id, lead, reason, name, phone, day);
    insert into lead_events (lead_id, enquiry_id, kind, value, note, amount, credited_id, author, created_at)
    select lead, enquiry::uuid, kind, value, note, amount, case when amount > 0 then enquiry::uuid end, 'admin', date '2026-01-01' + day from (values
      (1, '${id(1)}', 'status', 'won', null, 40000, 2), (1, '${id(2)}', 'status', 'lost', 'Duplicate', null, 3),
      (1, '${id(2)}', 'merged', '2', null, null, 4), (1, '${id(3)}', 'reopened', null, null, null, 9),
      (3, '${id(4)}', 'status', 'qualified', null, null, 2), (3, '${id(4)}', 'corrected', 'name', null, null, 2),
      (3, '${id(5)}', 'status', 'won', null, 7000, 3), (3, '${id(5)}', 'merged', '4', null, null, 4),
      (null, '${id(6)}', 'status', 'qualified', null, null, 2), (null, '${id(6)}', 'note', null, 'Real', null, 2)
    ) lines (lead, enquiry, kind, value, note, amount, day);
    insert into leads (id, name, status, follow_up_at, source, search) values
      (5, 'Fresh', 'new', null, 'direct', ''), (6, 'Imported', 'new', null, 'direct', ''),
      (7, 'Due', 'contacted', now(), 'direct', ''), (8, 'Long overdue', 'contacted', '2020-01-01', 'direct', ''),
      (9, 'Idle', 'qualified', null, 'direct', '');
    insert into enquiries (lead_id, channel, name, form, interests, utm, source, offers, extra, fingerprint)
    select id, case id when 6 then 'import' else 'form' end, name, 'hero', '{}', '{}', 'direct', false, '{}', name from leads where id >= 5;
    update enquiries set extra = '{"Company": "Jain S.P. Pvt. Ltd.", "City": "जोधपुर"}' where id = '${id(4)}';
    insert into lead_events (lead_id, kind, note, author) values (3, 'note', 'Asked about a hostel', 'admin');
    insert into sources (kind, name, secret, last_call_at) values ('generic', 'Fair', 'a secret', now());
    insert into held_calls (source_id, state, body, digest, problem) values (
      1, 'unreadable', E'Naam: Lata\\nSampark: 9414000009\\nKab: at 10: 30\\nor later', 'a digest',
      'It holds no phone number or email address that can be used.'
    );
  `)
    .execute(db);
  await migrate(db);
  owner = await viewerOf(db, { id: 1, username: 'admin', role: 'owner' });
});
afterAll(() => close());

const change = (operation, ...given) =>
  db.transaction().execute((transaction) => operation(transaction, ...given, owner));

async function moveOut(enquiry: number) {
  const { ownId, restId } = await change(detachEnquiry, id(enquiry));
  return [await readLead(db, ownId, owner), await readLead(db, restId, owner)];
}

test('only what is recent is in Today, the rest has gone quiet, and nobody is on a plan', async () => {
  const [today, quiet] = [
    await listLeads(db, { view: 'today', limit: 50 }, owner),
    await listLeads(db, { view: 'quiet', limit: 50 }, owner),
  ];
  expect(today).toMatchObject({
    items: [{ name: 'Fresh' }, { name: 'Due' }],
    counts: { today: 2, quiet: 4 },
  });
  expect(quiet.items.map(({ name }) => name).toSorted()).toEqual([
    'Asha',
    'Idle',
    'Imported',
    'Long overdue',
  ]);
  expect((await listLeads(db, { view: 'due', limit: 50 }, owner)).items).toMatchObject([
    { name: 'Long overdue', followUpAt: '2020-01-01T00:00:00.000Z' },
    { name: 'Due' },
  ]);
});

test('a lead has the company that it typed, and is found by its answers and notes', async () => {
  expect((await readLead(db, 3, owner)).company).toBe('Jain S.P. Pvt. Ltd.');
  for (const q of ['JAIN SP ltd', 'जोधपुर', 'hostel'])
    expect(await matchingLeads(db, { q }, owner).select('id').execute()).toEqual([{ id: 3 }]);
});

test('a merge stays merged, and says so', async () => {
  expect(await followMerges(db, 2)).toBe(1);
  await expect(change(unmergeLeads, 1, 2)).rejects.toThrow('before merges could be undone');
});

test('a student with a lost duplicate is Won again when her brother is moved out', async () => {
  expect(await moveOut(3)).toMatchObject([
    { name: 'Kabir', status: 'new' },
    { status: 'won', wins: [{ amount: 40_000 }] },
  ]);
});

test('someone who is moved out of a merge takes her corrected name, and leaves the other his win', async () => {
  expect(await moveOut(4)).toMatchObject([
    { name: 'Tara Jain', status: 'qualified', wins: [] },
    { name: 'Om', status: 'won', wins: [{ amount: 7000 }] },
  ]);
});

test('a lead that was marked as spam comes back with its status and notes', async () => {
  const lead = await readLead(db, await change(restoreEnquiry, { db }, id(6)), owner);
  expect([lead.status, lead.history.map(({ note }) => note)]).toEqual([
    'qualified',
    expect.arrayContaining(['Real']),
  ]);
});

test('a call that was held comes in once its labels are explained', async () => {
  const source = await db.selectFrom('sources').selectAll().executeTakeFirstOrThrow();
  const context = Object.assign(Object.create(null), { db, outbox: { wake() {} } });
  await chooseLabels(context, source, [
    { label: 'Naam', meaning: 'name' },
    { label: 'Sampark', meaning: 'phone' },
  ]);
  expect(
    await db.selectFrom('enquiries').selectAll().where('channel', '=', 'generic').execute(),
  ).toMatchObject([
    { name: 'Lata', phone: '+919414000009', source: 'fair', extra: { Kab: 'at 10: 30', Other: 'or later' } },
  ]);
});
