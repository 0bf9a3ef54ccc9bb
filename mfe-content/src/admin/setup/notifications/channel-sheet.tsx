import type { ChannelHealth } from '@parkota/api-contract';
import { Actions, Card, Tag } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';

const STATES = { off: 'Off', untried: 'On', working: 'Working', failing: 'Failing', paused: 'Paused' };

const Sheet = styled(Card)`
  align-items: stretch;
  overflow-wrap: anywhere;
  [data-state='working'] {
    background: var(--mint);
    color: var(--teal);
  }
  [data-state='failing'],
  [data-state='paused'] {
    background: #fdebe8;
    color: #a1231a;
  }
  > :last-child {
    margin-top: auto;
  }
`;

interface ChannelSheetProps {
  name: string;
  state: ChannelHealth['state'];
  children: ReactNode;
}

export function ChannelSheet({ name, state, children }: ChannelSheetProps): ReactNode {
  return (
    <Sheet as="section" aria-label={name}>
      <Actions>
        <h2>{name}</h2>
        <Tag data-state={state}>{STATES[state]}</Tag>
      </Actions>
      {children}
    </Sheet>
  );
}
