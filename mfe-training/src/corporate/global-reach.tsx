import { Band, BandHeader, Icon, Split, useWords } from '@parkota/kit';
import { MapPin } from 'lucide';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import type { Corporate } from './kind.server';
import { CORPORATE_WORDS } from './words';

const Regions = styled.ul`
  display: grid;
  grid-template-columns: 1fr 1fr;
  overflow-wrap: anywhere;
  column-gap: clamp(12px, 3vw, 32px);
  li {
    display: flex;
    align-items: center;
    gap: 8px;
    padding-block: 16px;
    border-bottom: 1px solid var(--line);
    font: 600 clamp(16px, 1.8vw, 24px) / 1.2 var(--font-heading);
  }
  svg {
    color: var(--marigold);
  }
`;

export function GlobalReach({ reach }: Corporate): ReactNode {
  const words = useWords(CORPORATE_WORDS);
  if (reach.regions.length === 0) return null;
  return (
    <Band tone="ink">
      <Split $align="center">
        <BandHeader {...reach} />
        <Regions aria-label={words.regions}>
          {reach.regions.map((region) => (
            <li key={region}>
              <Icon icon={MapPin} /> {region}
            </li>
          ))}
        </Regions>
      </Split>
    </Band>
  );
}
