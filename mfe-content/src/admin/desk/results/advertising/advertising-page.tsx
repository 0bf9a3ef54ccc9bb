import { ButtonLink, Grid, Icon } from '@parkota/kit';
import { ArrowLeft } from 'lucide';
import type { ReactNode } from 'react';
import { useRead } from '../../../shared/api/queries';
import { defineAdminPage } from '../../../shared/frame/define-admin';
import { Aside } from '../../../shared/ui/parts';
import { POLL_MS } from '../../leads/parts';
import { Screen } from '../../../shared/ui/screen';
import { Loaded } from '../../../shared/ui/states';
import { GoogleCard, MetaCard } from './advertiser-cards';
import { SpendList } from './spend-list';

function AdvertisingScreen(): ReactNode {
  const query = useRead('GET /api/conversions', { everyMs: POLL_MS });
  const actions = (
    <ButtonLink $look="quiet" href="/admin/results">
      <Icon icon={ArrowLeft} /> Back to Results
    </ButtonLink>
  );
  return (
    <Screen
      title="Spend and advertisers"
      lede="Enter what each campaign cost, and Results shows its cost per lead and per admission."
      actions={actions}
    >
      <SpendList />
      <h2>Tell advertisers of wins</h2>
      <Aside>
        They can then look for people who join, and not just for people who enquire. Only those are reported
        who ticked the box under a notice that says so, and never their name, phone or email.
      </Aside>
      <Loaded query={query}>
        {(advertisers) => (
          <Grid $min={440}>
            <GoogleCard advertisers={advertisers} />
            <MetaCard advertisers={advertisers} />
          </Grid>
        )}
      </Loaded>
    </Screen>
  );
}

export const page = defineAdminPage({
  title: 'Spend and advertisers',
  roles: [],
  Component: AdvertisingScreen,
});
