import type { Collections, FeeSums, Money } from '@parkota/api-contract';
import { MODE_NAMES } from '@parkota/api-contract/rules/fees';
import { Actions, Button, formatDay, Icon, Notice } from '@parkota/kit';
import { Download } from 'lucide';
import type { ReactNode } from 'react';
import { download } from '../../shared/api/download';
import { useRead } from '../../shared/api/queries';
import { useAction } from '../../shared/api/use-action';
import { defineAdminPage } from '../../shared/frame/define-admin';
import { Aside } from '../../shared/ui/parts';
import { Screen } from '../../shared/ui/screen';
import { Empty, Loaded } from '../../shared/ui/states';
import { shortDay, signedRupees } from '../leads/admissions/words';
import { POLL_MS } from '../leads/parts';
import { FeePanel } from '../results/fee-panel';
import { PeriodChoice, PERIODS, usePeriod } from '../results/period-choice';
import { ReportTable, type Column } from '../results/report-table';
import { nameOfBatchRow } from './address';
import { BackToFees } from './back-to-fees';

const WITH_TODAY = [{ days: 1, label: 'Today' }, ...PERIODS];

function inRupees<Row>(label: string, value: Column<Row>['value']): Column<Row> {
  return { label, unit: '₹', format: signedRupees, value };
}

const MONEY: Column<Money>[] = [
  inRupees('Collected', ({ collected }) => collected),
  inRupees('Reversed', ({ reversed }) => reversed || null),
  inRupees('Refunded', ({ refunded }) => refunded || null),
];
const FEES: Column<FeeSums>[] = [
  { label: 'Admissions', value: ({ admissions }) => admissions },
  inRupees('Fees agreed', ({ admitted }) => admitted),
  inRupees('Cancelled', ({ cancelled }) => cancelled || null),
  ...MONEY,
];
const IN_HAND = inRupees<Money>('In hand', ({ collected, refunded }) => collected - refunded);

/** Leaves out the rows that hold only opening balances. */
const withFigures = <Row extends FeeSums>(rows: Row[]): Row[] =>
  rows.filter((row) => FEES.some(({ value }) => value(row)));

function ForAccountant(): ReactNode {
  // Not the report's days: it may still be that of the period before.
  const { from, to } = usePeriod(WITH_TODAY);
  const { run, isBusy, error } = useAction();
  const save = (): void =>
    run(() => download('GET /api/collections/export', { query: { from, to, format: 'xlsx' } }));
  return (
    <>
      <Actions>
        <Button $look="outline" disabled={isBusy} onClick={save}>
          <Icon icon={Download} size={18} /> Download for the accountant
        </Button>
        <Aside>Every entry of these days, with its number and its tax.</Aside>
      </Actions>
      {error && <Notice tone="error">{error.message}</Notice>}
    </>
  );
}

function Tables({ report }: { report: Collections }): ReactNode {
  return (
    <>
      <ReportTable
        title="Cash"
        note="What each person took on each day, less the cash that they refunded. A longer period shows its last 31 days."
        what="Day and person"
        rows={report.cash}
        nameOf={({ day, name }) => `${shortDay(day)}, ${name ?? 'nobody'}`}
        columns={[...MONEY, IN_HAND]}
      />
      <ReportTable
        title="By day"
        note="A reversal is taken off Collected on the day that it is made."
        what="Day"
        rows={withFigures(report.byDay)}
        nameOf={({ day }) => shortDay(day)}
        columns={FEES}
      />
      <ReportTable
        title="By mode"
        note="How the money came in, and how it went back."
        what="Mode"
        rows={report.byMode}
        nameOf={({ mode }) => MODE_NAMES[mode]}
        columns={MONEY}
      />
      <ReportTable
        title="By counsellor"
        note="By whose lead the student was when admitted, whoever took the money."
        what="Counsellor"
        rows={withFigures(report.byCounsellor)}
        nameOf={({ name }) => name ?? 'Nobody'}
        columns={FEES}
      />
      <ReportTable
        title="By batch"
        note="By the batch that the student is in now."
        what="Batch"
        rows={withFigures(report.byBatch)}
        nameOf={nameOfBatchRow}
        columns={FEES}
      />
    </>
  );
}

function Report({ report }: { report: Collections }): ReactNode {
  const { openingFees, openingPaid, byDay } = report;
  return (
    <>
      <FeePanel title="In all" fees={report}>
        Each counts on the day that it happened, and so does a later change of fee.
        {openingPaid !== 0 &&
          ` Opening balances of ${signedRupees(openingPaid)} were paid before Parkota kept these fees, so they are not in Collected.`}
        {openingFees !== 0 &&
          ` Fees of ${signedRupees(openingFees)} were imported without a date, so they are not in Fees agreed.`}
      </FeePanel>
      {byDay.length > 0 && <ForAccountant />}
      {withFigures(byDay).length > 0 ? (
        <Tables report={report} />
      ) : (
        <Empty>Nobody was admitted in these days, and no money moved.</Empty>
      )}
    </>
  );
}

function CollectionsScreen(): ReactNode {
  const period = usePeriod(WITH_TODAY);
  const query = useRead('GET /api/collections', {
    query: { from: period.from, to: period.to },
    everyMs: POLL_MS,
  });
  const shown =
    query.data && [...new Set([query.data.from, query.data.to])].map((day) => formatDay(day)).join(' to ');
  return (
    <Screen
      title="Collections"
      lede={`The money that came in and went back${shown ? `, ${shown}` : ''}.`}
      actions={<BackToFees />}
    >
      <PeriodChoice path="/admin/fees/collections" periods={WITH_TODAY} {...period} />
      <Loaded query={query}>{(report) => <Report report={report} />}</Loaded>
    </Screen>
  );
}

export const page = defineAdminPage({ title: 'Collections', roles: [], Component: CollectionsScreen });
