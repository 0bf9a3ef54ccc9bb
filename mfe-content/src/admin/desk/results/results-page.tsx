import type { Results } from '@parkota/api-contract';
import { ButtonLink, ExternalLink, formatDay, Grid, useSite } from '@parkota/kit';
import { use, useState, type ReactNode } from 'react';
import { useRead } from '../../shared/api/queries';
import { defineAdminPage, type AdminProps } from '../../shared/frame/define-admin';
import { Aside } from '../../shared/ui/parts';
import { Screen } from '../../shared/ui/screen';
import { Empty, Loaded } from '../../shared/ui/states';
import { DemoResults } from '../demos/demo-results';
import { OverTime, Standing } from './charts';
import { FeePanel } from './fee-panel';
import { IsFolded } from './fold';
import { Funnel } from './funnel';
import { InShort } from './in-short';
import { PeriodChoice, usePeriod } from './period-choice';
import { Batches, Tables } from './tables';

const REFRESH_MS = 30_000;

function Report({ results, mayOpenLeads }: { results: Results; mayOpenLeads: boolean }): ReactNode {
  const { enquiries, visitors, spend, won } = results.total;
  const isFolded = use(IsFolded);
  const standing = enquiries > 0 && <Standing results={results} />;
  return (
    <>
      {isFolded && <InShort results={results} />}
      {results.fees && (
        <FeePanel title="Fees in these days" fees={results.fees} previous={results.fees.previous}>
          By the day of the admission or the payment, whenever the student first enquired.
        </FeePanel>
      )}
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
      <DemoResults from={results.from} to={results.to} mayOpenLeads={mayOpenLeads} />
      {mayOpenLeads && <Batches from={results.from} />}
      {isFolded ? standing : standing && <Grid $min={300}>{standing}</Grid>}
    </>
  );
}

function ResultsScreen({ role }: AdminProps): ReactNode {
  const { url } = useSite();
  // Decided once, so that turning the phone does not lose the reader's place.
  const [isPhone] = useState(() => matchMedia('(max-width: 767px)').matches);
  const { days, from, to } = usePeriod();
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
      actions={!isPhone && actions}
    >
      <PeriodChoice path="/admin/results" {...{ days, from, to }} />
      <IsFolded value={isPhone}>
        <Loaded query={query}>
          {(results) => <Report results={results} mayOpenLeads={role !== 'editor'} />}
        </Loaded>
      </IsFolded>
      {isPhone && actions}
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
