import type { Finding, LaunchChecklist } from '@parkota/api-contract';
import { Button, Grid, Icon, Notice, Stack, useSite } from '@parkota/kit';
import { Trash2 } from 'lucide';
import { useState, type ReactNode } from 'react';
import { call } from '../../shared/api/call';
import { useRead } from '../../shared/api/queries';
import { useSiteRefresh } from '../../shared/api/use-site-refresh';
import { defineAdminPage } from '../../shared/frame/define-admin';
import { Confirm } from '../../shared/ui/confirm';
import { Screen } from '../../shared/ui/screen';
import { Loaded } from '../../shared/ui/states';
import { claimsOf } from './claims';
import { ClaimsCard } from './claims-card';
import { CompanyCard } from './company-card';
import { PoliciesCard } from './policies-card';
import { TaskCard } from './task-card';
import { groupsOf } from './tasks';

function Checklist({ checklist, findings }: { checklist: LaunchChecklist; findings: Finding[] }): ReactNode {
  const groups = groupsOf(checklist, findings);
  const claims = claimsOf(checklist, useSite());
  const policies = checklist.claims.filter(({ isReadWhole }) => isReadWhole);
  const company = useRead('GET /api/launch/company');
  const left =
    claims.length +
    policies.length +
    groups.flatMap(({ tasks, isOptional }) => (isOptional ? [] : tasks)).length;
  return (
    <>
      <Notice tone={left === 0 ? 'success' : 'info'}>
        {left === 0
          ? 'The site is ready to launch.'
          : `${left} ${left === 1 ? 'thing is' : 'things are'} left to mend or confirm.`}
      </Notice>
      <Loaded query={company}>{(answers) => <CompanyCard company={answers} />}</Loaded>
      {claims.length > 0 && <ClaimsCard claims={claims} />}
      {policies.length > 0 && <PoliciesCard policies={policies} />}
      <Grid $min={420}>
        {groups.map((group) => (
          <TaskCard key={group.title} group={group} />
        ))}
      </Grid>
    </>
  );
}

function Launch(): ReactNode {
  const query = useRead('GET /api/launch');
  const server = useRead('GET /api/server');
  const refreshSite = useSiteRefresh();
  const [isAsking, setIsAsking] = useState(false);

  async function removeSamples(): Promise<void> {
    await call('DELETE /api/samples');
    await refreshSite();
  }

  return (
    <Screen
      title="Before you launch"
      lede="A new site is filled with invented samples, so that it looks whole. Change, confirm or remove them before visitors come."
      actions={
        query.data?.hasRemovableSamples && (
          <Button $look="outline" onClick={() => setIsAsking(true)}>
            <Icon icon={Trash2} /> Remove all samples
          </Button>
        )
      }
    >
      <Loaded query={query}>
        {(checklist) => (
          <Loaded query={server}>
            {({ findings }) => <Checklist checklist={checklist} findings={findings} />}
          </Loaded>
        )}
      </Loaded>
      {isAsking && (
        <Confirm
          title="Remove all samples?"
          action="Remove them"
          onConfirm={removeSamples}
          onClose={() => setIsAsking(false)}
        >
          <Stack>
            <p>
              Everything that is still marked as a sample is removed for good: list items, posts, bulletins,
              trending topics, addresses, opening hours, figures, social links and products. Whatever you have
              edited, confirmed or added stays, and so do the pages.
            </p>
            <p>
              The site needs a phone number, a WhatsApp number and an email address, so those stay until you
              replace them.
            </p>
          </Stack>
        </Confirm>
      )}
    </Screen>
  );
}

export const page = defineAdminPage({ title: 'Before you launch', roles: [], Component: Launch });
