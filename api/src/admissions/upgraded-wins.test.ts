// The backup that 0.2.0 made, opened today. The release before it had no fees.
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { createReadStream, readFileSync } from 'node:fs';
import { checkBackup } from '../backup/check-backup';
import { restoreBackup } from '../backup/restore-backup';
import { openStorage } from '../platform/storage/open-storage';
import { day, feesOf } from '../testing/fees';
import { startTestApi } from '../testing/test-api';

const RELEASE = 'tests/released/5b9455e';
const archive = () => createReadStream(`${RELEASE}/backup.tar.gz`);
const { answers } = JSON.parse(readFileSync(`${RELEASE}/site.json`, 'utf8'));
const winners = Object.values(answers).filter((answer) => answer?.wins?.length > 0);

let api;
const get = async (path) => (await api.owner.get(path)).json();
const admissionsOf = async ({ id }) => (await get(`/api/admissions?leadId=${id}`)).items;

beforeAll(async () => {
  api = await startTestApi({}, async (pool, config) =>
    restoreBackup({ pool, storage: openStorage(config) }, archive(), await checkBackup(archive()), {
      isLive: true,
    }),
  );
}, 60_000);
afterAll(() => api.close());

test('each win is an admission with its fee, whose payments are unknown, and none is due', async () => {
  expect(winners.length).toBeGreaterThan(4);
  for (const lead of winners) {
    expect((await admissionsOf(lead)).filter(({ status }) => status === 'active')).toMatchObject(
      lead.wins.map(({ amount, batchId, wonAt }) => ({
        amount,
        batchId,
        admittedAt: wonAt,
        isPaidKnown: false,
        balance: null,
      })),
    );
  }
  expect((await get('/api/dues')).items).toEqual([]);
  // 30,000, 12,500, 28,000, 25,000 and 31,000 stand, and 27,000 was taken back.
  expect(await get(`/api/collections?from=${day(-3000)}&to=${day()}`)).toMatchObject({
    admitted: 153_500,
    cancelled: 27_000,
    collected: 0,
  });
});

test('the rest is due once someone says what was paid, and can be paid off', async () => {
  const [{ id }] = await admissionsOf(winners.find(({ name }) => name === 'Farhan Ali'));
  await api.owner.post(`/api/admissions/${id}/opening-balance`, { paid: '20,000' });
  expect((await get('/api/dues')).items).toMatchObject([{ admissionId: id, dueOn: day(), amount: 5000 }]);
  await feesOf(api).pay(id, 5000);
  expect([(await get('/api/dues')).items, (await get(`/api/admissions/${id}`)).balance]).toEqual([[], 0]);
});
