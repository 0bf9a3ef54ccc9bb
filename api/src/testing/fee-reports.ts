import { expect } from '@jest/globals';
import { sql } from 'kysely';

const sum = (rows, figure) => rows.reduce((all, row) => all + row[figure], 0);

/** Every table of Collections and Dues has the sums that the ledger's own rows give. */
export async function expectReportsEqualLedger(api) {
  const report = (await api.owner.get('/api/collections?from=2022-01-01&to=2031-12-31')).json();
  const totals = (await api.owner.get('/api/dues/totals')).json();
  const { items } = (await api.owner.get('/api/dues?limit=1000')).json();
  const { rows } = await sql`
    select (select coalesce(sum(amount), 0) from admissions where cancelled_at is null) as agreed,
      (select coalesce(sum(paid), 0) from admissions) as paid,
      (select coalesce(sum(balance), 0) from admissions where lead_id is not null) as owed`.execute(api.db);
  expect({
    agreed: report.admitted + report.openingFees - report.cancelled - report.refunded,
    paid: report.collected + report.openingPaid - report.refunded,
    owed: sum(items, 'amount'),
  }).toEqual(rows[0]);
  for (const figure of ['admitted', 'cancelled', 'collected', 'refunded'])
    for (const table of ['byDay', 'byCounsellor', 'byBatch'])
      expect([table, figure, sum(report[table], figure)]).toEqual([table, figure, report[figure]]);
  expect(sum(report.byMode, 'collected')).toBe(report.collected);

  const owedIn = ({ overdue, week, later }) => overdue + week + later;
  expect(owedIn(totals)).toBe(sum(items, 'amount'));
  for (const row of totals.byCounsellor)
    expect(owedIn(row)).toBe(
      sum(
        items.filter(({ assignee }) => assignee === row.name),
        'amount',
      ),
    );
  for (const row of totals.byBatch)
    expect(owedIn(row)).toBe(
      sum(
        items.filter(({ batchId }) => batchId === row.id),
        'amount',
      ),
    );
}
