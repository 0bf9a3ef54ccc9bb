import { Band, BandHeader, Card, LeadForm, Split, useWords } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { askForm } from './ask-form';
import { ASK_WORDS } from './words';

const Sheet = styled(Card)`
  align-items: stretch;
  box-shadow: var(--shadow);
`;

export function AskBand({ topics }: { topics: string[] }): ReactNode {
  const words = useWords(ASK_WORDS);
  return (
    <Band tone="white">
      <Split>
        <BandHeader {...words} />
        <Sheet>
          <LeadForm id="ask" spec={askForm(topics)} />
        </Sheet>
      </Split>
    </Band>
  );
}
