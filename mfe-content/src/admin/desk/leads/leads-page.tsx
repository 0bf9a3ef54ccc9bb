import type { ReactNode } from 'react';
import styled from 'styled-components';
import { defineAdminPage, type AdminProps } from '../../shared/frame/define-admin';
import { useInboxAddress } from './url-state';
import { Inbox } from './inbox/inbox';
import { LeadPanel } from './lead/lead-panel';
import { SIDE_BY_SIDE } from './parts';
import { useLiveMessages } from './thread/use-live-messages';

const Desk = styled.div`
  /* On a phone, the first lead begins within the top third of the screen. */
  @media (max-width: 479px) {
    && > :first-child {
      gap: 10px;
      padding-top: 10px;
    }
  }
  &[data-open='true'] > :first-child {
    display: none;
  }
  ${SIDE_BY_SIDE} {
    &[data-open='true'] {
      display: grid;
      grid-template-columns: minmax(0, 1fr) 392px;
      > :first-child {
        display: grid;
      }
    }
  }
`;

function Leads({ role }: AdminProps): ReactNode {
  const { leadId } = useInboxAddress();
  useLiveMessages(leadId);
  const isOwner = role === 'owner';
  return (
    <Desk data-open={leadId !== undefined}>
      <Inbox isOwner={isOwner} />
      {leadId && <LeadPanel key={leadId} id={leadId} mayErase={isOwner} />}
    </Desk>
  );
}

export const page = defineAdminPage({
  title: 'Leads',
  roles: ['counsellor'],
  Component: Leads,
  isInstant: true,
});
