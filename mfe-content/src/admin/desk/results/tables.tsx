import type { Outcome, Results, Traffic } from '@parkota/api-contract';
import { NONE } from '@parkota/api-contract/rules/enquiry';
import { FEWEST_FOR_A_RATE } from '@parkota/api-contract/rules/results';
import { formatRupees } from '@parkota/api-contract/rules/rupees';
import type { ReactNode } from 'react';
import { useRead } from '../../shared/api/queries';
import { useCatalogue } from '../../shared/api/use-catalogue';
import { formatWait } from '../leads/times';
import { nameOfBatch } from '../leads/admissions/words';
import { leadsLink, percentOf } from './figures';
import { ReportTable, type Column } from './report-table';

const RUPEES = { unit: '₹', format: formatRupees };
const VISITORS: Column<Traffic> = { label: 'Visitors', value: ({ visitors }) => visitors };
const WON: Column<Outcome> = { label: 'Won', value: ({ won }) => won };
const REVENUE: Column<{ revenue: number }> = {
  label: 'Fees agreed',
  value: ({ revenue }) => revenue,
  format: formatRupees,
};
const COLLECTED: Column<Outcome> = {
  label: 'Collected',
  value: ({ collected }) => collected ?? null,
  format: formatRupees,
};
const RATE: Column<Traffic> = {
  label: 'Enquired',
  unit: '%',
  value: ({ rate }) => (rate === null ? null : percentOf(rate)),
  format: (percent) => `${percent}%`,
  without: ({ visitors }) => visitors > 0 && 'Too few visitors',
};
const TAPS: Column<Traffic>[] = [
  { label: 'Tapped Call', value: ({ calls }) => calls },
  { label: 'WhatsApp', value: ({ chats }) => chats },
];

const costOf = (spend: number, count: number): number | null =>
  spend && count ? Math.round(spend / count) : null;

const COSTS: Column<Results['byCampaign'][number]>[] = [
  { label: 'Spend', ...RUPEES, value: ({ spend }) => spend || null },
  {
    label: 'Cost per lead',
    ...RUPEES,
    value: ({ spend, leads }) => costOf(spend, leads),
    without: ({ spend }) => spend > 0 && 'No lead',
  },
  {
    label: 'Cost per win',
    ...RUPEES,
    value: ({ spend, won }) => costOf(spend, won),
    without: ({ spend }) => spend > 0 && 'No win',
  },
  {
    label: 'Return',
    unit: 'times',
    value: ({ spend, revenue }) => (spend ? Math.round((revenue / spend) * 100) / 100 : null),
    format: (times) => `${times}×`,
  },
];

export function Tables({ results, mayOpenLeads }: { results: Results; mayOpenLeads: boolean }): ReactNode {
  const catalogue = useCatalogue();
  const leads = <Row extends Outcome>(filterOf: (row: Row) => Record<string, string>): Column<Row> => ({
    label: 'Leads',
    value: (row) => row.leads,
    link: (row) => mayOpenLeads && leadsLink(results, filterOf(row)),
  });
  const leadsBy = (filter: string): Column<Outcome & { name: string | null }> =>
    leads(({ name }) => ({ [filter]: name ?? NONE }));

  /** Visitors and spend are the whole site's, and no counsellor's own. */
  const ofSite = <Row,>(...columns: Column<Row>[]): Column<Row>[] => (results.isOwnOnly ? [] : columns);

  const sold = results.fees ? [WON, REVENUE, COLLECTED] : [WON, REVENUE];

  return (
    <>
      <ReportTable<Results['byCampaign'][number]>
        title="By campaign"
        note={`${results.isOwnOnly ? '' : 'Return is the fees agreed for each rupee spent. '}${results.fees ? 'Collected is what these students have paid so far, less refunds. ' : ''}Someone who enquired through two campaigns is a lead of both.`}
        what="Campaign"
        rows={results.byCampaign}
        nameOf={({ name }) => name ?? 'No campaign'}
        columns={[...ofSite(VISITORS), leadsBy('campaign'), ...sold, ...ofSite(...COSTS)]}
      />
      <ReportTable
        title="By source"
        note="Where each visit began. A paid click on Google is google-ads, and an unpaid one is google."
        what="Source"
        rows={results.bySource}
        nameOf={({ name }) => String(name)}
        columns={[...ofSite(VISITORS), leadsBy('source'), ...ofSite(RATE, ...TAPS), ...sold]}
      />
      <ReportTable
        title="By page"
        note={
          results.isOwnOnly
            ? 'The page whose form they sent.'
            : `Who saw a page, and who sent one of its forms. A share needs ${FEWEST_FOR_A_RATE} visitors.`
        }
        what="Page"
        rows={results.byPage}
        nameOf={({ name }) => name ?? 'Not from a page'}
        columns={[...ofSite(VISITORS), leadsBy('page'), ...ofSite(RATE, ...TAPS), ...sold]}
      />
      <ReportTable<Results['byPerson'][number]>
        title="By counsellor"
        note="Leads by whose they are now, and wins by whose they were when won. First contact is the median wait of new leads."
        what="Counsellor"
        rows={results.byPerson}
        nameOf={({ name }) => name ?? 'Nobody'}
        columns={[
          leads(({ id }) => ({ assignee: String(id ?? 'nobody') })),
          { label: 'Contacted', value: ({ contacted }) => contacted },
          {
            label: 'First contact',
            unit: 'minutes',
            value: ({ medianMinutes }) => medianMinutes && Math.round(medianMinutes * 10) / 10,
            format: formatWait,
          },
          { label: 'Within 5 min', value: ({ withinFiveMinutes }) => withinFiveMinutes },
          { label: 'Late', value: ({ late }) => late },
          ...sold,
        ]}
      />
      <ReportTable
        title="By course or service"
        note="Leads by what they asked about, and wins by what they bought."
        what="Course or service"
        rows={results.byInterest}
        nameOf={({ name }) =>
          name && /^[a-z0-9-]+$/.test(name) ? catalogue.nameOf(name) : (name ?? 'None named')
        }
        columns={[{ label: 'Enquiries', value: ({ enquiries }) => enquiries }, leadsBy('interest'), ...sold]}
      />
    </>
  );
}

/** Those that begin in the period or later, with all their wins. */
export function Batches({ from }: { from: string }): ReactNode {
  const batches = useRead('GET /api/leads/batches').data?.items.filter(({ date }) => date >= from) ?? [];
  if (batches.length === 0) return null;
  return (
    <ReportTable
      title="Batches"
      note="All who have joined each, whenever they enquired. The count opens its roster."
      what="Batch"
      rows={batches}
      nameOf={nameOfBatch}
      columns={[
        { label: 'Joined', value: ({ taken }) => taken, link: ({ id }) => `/admin?view=all&joined=${id}` },
        { label: 'Seats left', value: ({ capacity, taken }) => capacity && Math.max(0, capacity - taken) },
        REVENUE,
      ]}
    />
  );
}
