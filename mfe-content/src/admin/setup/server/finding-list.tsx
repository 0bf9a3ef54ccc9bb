import type { Finding } from '@parkota/api-contract';
import { Icon } from '@parkota/kit';
import { CircleAlert, CircleCheck, TriangleAlert } from 'lucide';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { Sheet } from '../../shared/form/fields';

const LEVELS = {
  serious: { icon: CircleAlert, word: 'needs mending', colour: '#a1231a' },
  warning: { icon: TriangleAlert, word: 'could be better', colour: 'var(--soft)' },
  fine: { icon: CircleCheck, word: 'fine', colour: 'var(--teal)' },
};

const Line = styled.li<{ $colour: string }>`
  overflow-wrap: anywhere;
  b {
    display: flex;
    align-items: center;
    gap: 8px;
    color: ${({ $colour }) => $colour};
  }
  p {
    max-width: 90ch;
  }
`;

export function FindingList({ findings }: { findings: Finding[] }): ReactNode {
  const worstFirst = Object.keys(LEVELS).flatMap((name) => findings.filter(({ level }) => level === name));
  return (
    <Sheet as="ul" aria-label="Findings">
      {worstFirst.map(({ topic, level, text }) => (
        <Line key={topic} $colour={LEVELS[level].colour}>
          <b>
            <Icon icon={LEVELS[level].icon} /> {topic}: {LEVELS[level].word}
          </b>
          <p>{text}</p>
        </Line>
      ))}
    </Sheet>
  );
}
