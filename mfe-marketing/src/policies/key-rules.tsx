import { Card, media } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';

interface KeyRule {
  /** The few words that a reader came for, such as a number of days. */
  gist: string;
  text: string;
}

const Rules = styled(Card)`
  display: grid;
  gap: 20px 32px;
  margin-bottom: clamp(32px, 4vw, 48px);
  dt {
    color: var(--accent);
    font: 700 24px/1.2 var(--font-heading);
    letter-spacing: -0.02em;
  }
  dd {
    margin-top: 4px;
    color: var(--soft);
  }
  ${media.medium} {
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
  }
`;

export function KeyRules({ rules }: { rules: KeyRule[] }): ReactNode {
  return (
    <Rules as="dl">
      {rules.map(({ gist, text }) => (
        <div key={gist}>
          <dt>{gist}</dt>
          <dd>{text}</dd>
        </div>
      ))}
    </Rules>
  );
}
