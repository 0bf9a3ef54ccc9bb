import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { expect, test } from '@jest/globals';
import { useTestApi } from '../testing/test-api';
import { takeSnapshot } from './snapshot';

const BROWSER = 'Mozilla/5.0 (Linux; Android 13) AppleWebKit/537.36 Chrome/126.0 Mobile Safari/537.36';
const api = useTestApi();

test("a backup holds the day's counts, and none of its visitors' codes", async () => {
  await api.visitor.post('/api/visits', { page: '/' }, { headers: { 'user-agent': BROWSER } });
  await api.app.visits.flush();
  expect(await api.db.selectFrom('visitMarks').selectAll().execute()).not.toEqual([]);

  const snapshot = await takeSnapshot(api.pool, !process.env.TEST_DATABASE_URL);
  const held = {};
  for (const table of snapshot.tables.filter(({ name }) => name.startsWith('visit_')))
    held[table.name] = [table.rows, await text(Readable.from(snapshot.batches(table)))];
  await snapshot.close();
  expect(held).toEqual({
    visit_counts: [4, expect.stringContaining('"visitors":1')],
    visit_marks: [0, ''],
    visit_salts: [0, ''],
  });
});
