import type { Results } from '@parkota/api-contract';
import { addDays, dayOf } from '@parkota/api-contract/rules/days';
import { ButtonLink, ExternalLink, formatDay, Grid, useSite } from '@parkota/kit';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useRead } from '../../shared/api/queries';
import { defineAdminPage, type AdminProps } from '../../shared/frame/define-admin';
import { Aside } from '../../shared/ui/parts';
import { useNow } from '../leads/when';
import { Screen } from '../../shared/ui/screen';
import { Empty, Loaded } from '../../shared/ui/states';
import { OverTime, Standing } from './charts';
import { Funnel } from './funnel';
import { PeriodChoice, PERIODS } from './period-choice';
import { Batches, Tables } from './tables';

const REFRESH_MS = 30_000;

function Report({ results, mayOpenLeads }: { results: Results; mayOpenLeads: boolean }): ReactNode {
  const { enquiries, visitors, spend, won } = results.total;
  return (
    <>
      <Funnel results={results} mayOpenLeads={mayOpenLeads} />
      {enquiries + visitors + spend + won === 0 ? (
        <Empty>
          {results.isOwnOnly
            ? 'None of your leads enquired in these days.'
            : 'No visitors or enquiries came in these days.'}
        </Empty>
      ) : (
        <>
          <OverTime results={results} />
          <Tables results={results} mayOpenLeads={mayOpenLeads} />
        </>
      )}
      {mayOpenLeads && <Batches from={results.from} />}
      {enquiries > 0 && (
        <Grid $min={300}>
          <Standing results={results} />
        </Grid>
      )}
    </>
  );
}

function ResultsScreen({ role }: AdminProps): ReactNode {
  const [params] = useSearchParams();
  const { timeZone, url } = useSite();
  const today = dayOf(new Date(useNow()), timeZone);
  const days = PERIODS.find((period) => String(period.days) === params.get('days'))?.days ?? 30;
  const from = params.get('from') ?? addDays(today, 1 - days);
  const to = params.get('to') ?? today;
  const query = useRead('GET /api/results', { query: { from, to }, everyMs: REFRESH_MS });
  const shown = query.data && `${formatDay(query.data.from)} to ${formatDay(query.data.to)}. `;
  const actions = role === 'owner' && (
    <ButtonLink $look="outline" href="/admin/results/advertising">
      Spend and advertisers
    </ButtonLink>
  );
  return (
    <Screen
      title="Results"
      lede={`${shown ?? ''}${query.data?.isOwnOnly ? 'Your own leads and wins. ' : ''}Spam is left out.`}
      actions={actions}
    >
      <PeriodChoice days={params.has('from') ? undefined : days} from={from} to={to} />
      <Loaded query={query}>
        {(results) => <Report results={results} mayOpenLeads={role !== 'editor'} />}
      </Loaded>
      {!query.data?.isOwnOnly && (
        <Aside>
          A visitor is counted once a day, and robots never are. To leave your own visits out for good, open{' '}
          <ExternalLink href={`${url}/#not-counted`}>the site by this link</ExternalLink> in each browser that
          you use.
        </Aside>
      )}
    </Screen>
  );
}

export const page = defineAdminPage({
  title: 'Results',
  roles: ['counsellor', 'editor'],
  Component: ResultsScreen,
});
