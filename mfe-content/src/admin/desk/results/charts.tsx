import type { Results } from '@parkota/api-contract';
import { formatDay } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { formatWait } from '../leads/times';
import { inWords } from '../../shared/ui/words';
import { BarChart, type Bar } from './bar-chart';
import { ColumnChart } from './column-chart';
import { ENQUIRY_COLOUR, Figure, WON_COLOUR } from './figure';
import { shareOf } from './figures';

const GREY = '#83879b';

const Key = styled.span<{ $colour: string }>`
  margin-right: 12px;
  &::before {
    content: '';
    display: inline-block;
    width: 10px;
    height: 10px;
    margin-right: 6px;
    border-radius: 3px;
    background: ${({ $colour }) => $colour};
  }
`;

export function OverTime({ results: { step, overTime } }: { results: Results }): ReactNode {
  const nameOf = (day: string): string =>
    step === 'month' ? formatDay(day).replace(/^\d+ /, '') : formatDay(day);
  const shortNameOf = (day: string): string =>
    nameOf(day).replace(/([A-Z]..)[a-z]*( \d+)/, step === 'month' ? '$1$2' : '$1');
  return (
    <Figure
      title="Enquiries over time"
      note={
        <>
          <Key $colour={ENQUIRY_COLOUR}>Enquiries a {step}</Key> <Key $colour={WON_COLOUR}>Won since</Key>
        </>
      }
      columns={[
        step === 'week' ? 'Week from' : inWords(step),
        'Visitors',
        'Enquiries',
        'Leads',
        'Won',
        'Fees agreed',
      ]}
      rows={overTime.map((row) => [
        nameOf(row.day),
        row.visitors,
        row.enquiries,
        row.leads,
        row.won,
        row.revenue,
      ])}
    >
      <ColumnChart
        columns={overTime.map(({ day, enquiries, won }) => ({
          label: shortNameOf(day),
          value: enquiries,
          won,
        }))}
      />
    </Figure>
  );
}

function Shares({
  title,
  note,
  what,
  bars,
  empty,
}: {
  title: string;
  note: string;
  what: string;
  bars: Bar[];
  empty?: string;
}): ReactNode {
  const all = bars.reduce((sum, { value }) => sum + value, 0);
  return (
    <Figure
      {...{ title, note, empty }}
      columns={[what, 'Leads', 'Share']}
      rows={bars.map(({ label, value }) => [label, value, shareOf(value, all)])}
    >
      <BarChart bars={bars} />
    </Figure>
  );
}

function waitBars({ bands, notContacted }: Results['firstContact']): Bar[] {
  const bars = bands.map(({ withinMinutes, leads }, index) => {
    const since = bands[index - 1]?.withinMinutes;
    const upTo = withinMinutes ? formatWait(withinMinutes) : undefined;
    if (!since) return { label: `Under ${upTo}`, value: leads };
    return { label: upTo ? `${formatWait(since)} to ${upTo}` : `Over ${formatWait(since)}`, value: leads };
  });
  return [...bars, { label: 'Not contacted', value: notContacted, colour: GREY }];
}

export function Standing({ results }: { results: Results }): ReactNode {
  const colours: Record<string, string> = { won: WON_COLOUR, lost: GREY };
  const statuses = results.byStatus.map(({ status, leads }) => ({
    label: inWords(status),
    value: leads,
    colour: colours[status],
  }));
  const where = results.isOwnOnly ? 'for a colleague, or in another period' : 'in another period';
  const elsewhere = { label: `Counted ${where}`, value: results.wonInOtherPeriods, colour: GREY };
  return (
    <>
      <Shares
        title="Time to first contact"
        note="From a person's first enquiry to the first call, chat or email. Leads that staff added are left out."
        what="Wait"
        bars={waitBars(results.firstContact)}
      />
      <Shares
        title="How many were won"
        note="Where the leads of this period stand today."
        what="Status"
        bars={results.wonInOtherPeriods > 0 ? [...statuses, elsewhere] : statuses}
      />
      <Shares
        title="Why leads were lost"
        note="As the counsellors wrote it."
        what="Reason"
        empty="None of these leads has been lost."
        bars={results.lostReasons.map(({ reason, leads }) => ({ label: reason, value: leads, colour: GREY }))}
      />
    </>
  );
}
