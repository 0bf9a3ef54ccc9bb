import { media } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';

export interface Term {
  title: string;
  text: string;
}

const List = styled.dl`
  border-bottom: 1px solid var(--line);
  > div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px 32px;
    padding-block: 18px;
    border-top: 1px solid var(--line);
  }
  dt {
    font: 700 19px/1.3 var(--font-heading);
  }
  dd {
    color: var(--soft);
    white-space: pre-line;
  }
  ${media.medium} {
    > div {
      grid-template-columns: minmax(0, 1fr) minmax(0, 2fr);
    }
  }
`;

/** Ruled rows, each a name and what there is to say about it. A name with nothing to say is left out. */
export function Terms({ terms }: { terms: readonly Term[] }): ReactNode {
  const filled = terms.filter(({ text }) => text);
  if (filled.length === 0) return null;
  return (
    <List>
      {filled.map(({ title, text }, index) => (
        <div key={index}>
          <dt>{title}</dt>
          <dd>{text}</dd>
        </div>
      ))}
    </List>
  );
}
