import { Card, RichText } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import type { Awareness } from './kind.server';

const Figure = styled(Card)`
  gap: 14px;
  overflow-wrap: anywhere;
  box-shadow: var(--shadow);
  figcaption {
    font: 700 20px/1.2 var(--font-heading);
  }
  blockquote {
    padding: 14px 16px;
    border-radius: 4px 16px 16px;
    background: var(--dune);
  }
  ol {
    display: grid;
    gap: 4px;
    padding-left: 22px;
    font-size: 15px;
    list-style: decimal;
  }
  strong,
  li::marker {
    color: var(--brick);
    font-weight: 700;
  }
`;

/** An invented message, with the signs that most real ones share. */
export function ScamMessage({ scam }: Awareness): ReactNode {
  return (
    <Figure as="figure">
      <figcaption>{scam.title}</figcaption>
      <blockquote>
        <RichText nodes={scam.message} />
      </blockquote>
      <ol>
        {scam.signs.map((sign) => (
          <li key={sign}>{sign}</li>
        ))}
      </ol>
    </Figure>
  );
}
