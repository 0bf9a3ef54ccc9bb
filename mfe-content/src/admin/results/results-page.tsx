import type { Results } from '@parkota/api-contract';
import { addDays, dayOf } from '@parkota/api-contract/rules/days';
import { formatDay, Grid, media, onInk, useSite } from '@parkota/kit';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import styled from 'styled-components';
import { useRead } from '../api/queries';
import { defineAdminPage } from '../frame/define-admin';
import { formatWait } from '../leads/times';
import { useNow } from '../leads/when';
import { formatNumber } from '../leads/words';
import { Screen } from '../ui/screen';
import { Empty, Loaded } from '../ui/states';
import { Breakdowns, OverTime, shareOf } from './charts';
import { PeriodChoice, PERIODS } from './period-choice';

const Totals = styled.dl`
  ${onInk}
  display: grid;
  grid-template-columns: 1fr 1fr;
  align-items: end;
  gap: 20px 16px;
  padding: clamp(16px, 2vw, 28px);
  border-radius: var(--radius-card);
  background: var(--ink);
  dt {
    color: var(--soft);
    font-size: 14px;
  }
  dd {
    font: 700 clamp(24px, 3vw, 40px) / 1.15 var(--font-heading);
  }
  small {
    color: var(--accent);
    font-size: 16px;
  }
  ${media.medium} {
    grid-template-columns: repeat(4, 1fr);
  }
`;

function Report({ results }: { results: Results }): ReactNode {
  const { enquiries, leads, won } = results.total;
  const { medianMinutes } = results.firstContact;
  if (enquiries === 0) return <Empty>No enquiries came in these days.</Empty>;
  const totals = {
    Enquiries: formatNumber(enquiries),
    Leads: formatNumber(leads),
    Won: (
      <>
        {formatNumber(won)} <small>{shareOf(won, leads)}</small>
      </>
    ),
    'First contact, median': medianMinutes === null ? 'None yet' : formatWait(medianMinutes),
  };
  return (
    <>
      <Totals>
        {Object.entries(totals).map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </Totals>
      <OverTime results={results} />
      <Grid $min={340}>
        <Breakdowns results={results} />
      </Grid>
    </>
  );
}

function ResultsScreen(): ReactNode {
  const [params] = useSearchParams();
  const today = dayOf(new Date(useNow()), useSite().timeZone);
  const days = PERIODS.find((period) => String(period.days) === params.get('days'))?.days ?? 30;
  const from = params.get('from') ?? addDays(today, 1 - days);
  const to = params.get('to') ?? today;
  const query = useRead('GET /api/results', { query: { from, to } });
  const shown = query.data && `${formatDay(query.data.from)} to ${formatDay(query.data.to)}. `;
  return (
    <Screen title="Results" lede={`${shown ?? ''}Spam is left out.`}>
      <PeriodChoice days={params.has('from') ? undefined : days} from={from} to={to} />
      <Loaded query={query}>{(results) => <Report results={results} />}</Loaded>
    </Screen>
  );
}

export const page = defineAdminPage({
  title: 'Results',
  roles: ['counsellor', 'editor'],
  Component: ResultsScreen,
});
