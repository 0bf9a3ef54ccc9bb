import { Band, BandHeader, Card, LeadForm, Split } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { askForm } from './ask-form';

const Sheet = styled(Card)`
  align-items: stretch;
  box-shadow: var(--shadow);
`;

export function AskBand({ topics }: { topics: string[] }): ReactNode {
  return (
    <Band tone="white">
      <Split>
        <BandHeader title="Ask us" lede="Leave your number, and we will call you back." />
        <Sheet>
          <LeadForm id="ask" spec={askForm(topics)} />
        </Sheet>
      </Split>
    </Band>
  );
}
