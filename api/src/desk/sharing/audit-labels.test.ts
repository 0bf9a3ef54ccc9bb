import { expect, test } from '@jest/globals';
import { deskSettings, settingName } from '@parkota/api-contract';
import { describeAudit } from '@parkota/api-contract/rules/audit';
import { useTestApi } from '../../testing/test-api';

const api = useTestApi();

const found = async (q: string) =>
  (await api.owner.get(`/api/audit?q=${encodeURIComponent(q)}`)).json().items.map(describeAudit);

test.each([
  ['changed-settings', settingName.options],
  ['confirmed-settings', settingName.options],
  ['changed-desk', Object.keys(deskSettings.shape)],
])('every setting that %s can list has a label in words', (action, names) => {
  const raw = names.filter((detail) => !/^[A-Z]/.test(describeAudit({ action, detail }).detail));
  expect(raw).toEqual([]);
});

test('an entry is found by the words that the owner reads', async () => {
  await api.owner.patch('/api/desk', { counsellorsSeeAll: false });
  await api.owner.patch('/api/desk', { counsellorsSeeAllResults: true, counsellorsExport: true });
  expect(await found('see every lead')).toEqual([
    { title: 'Changed desk settings', detail: 'Whether counsellors see every lead' },
  ]);
  expect(await found('can export')).toHaveLength(1);
  expect(await found('desk settings')).toHaveLength(2);
  expect(await found('opening hours')).toEqual([]);
});
