import { beforeEach, expect, test } from '@jest/globals';
import { forgetLeads, importerOf } from '../../testing/spreadsheets';
import { useTestApi } from '../../testing/test-api';

const api = useTestApi({ rateLimits: false });
const { enquiries, begin } = importerOf(api);
beforeEach(() => forgetLeads(api.db));

test.each(['indiamart', 'google', 'justdial'])(
  "a word that stands in for %s's id makes no row a repeat of another",
  async (sender) => {
    const rows = ['pending', 'pending', 'NA', 'NA', '-', '-'].map(
      (filler, n) => `${filler},Person ${n},941400000${n},x`,
    );
    await begin([`No,Name,Phone,${sender}`, ...rows].join('\n'), {
      columns: [`${sender}Id`, 'name', 'phone', 'ignored'],
    });
    expect((await enquiries()).map(({ outsideId }) => outsideId)).toEqual(rows.map(() => null));
  },
);
