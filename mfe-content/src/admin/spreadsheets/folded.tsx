import { Stack } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import styled from 'styled-components';

const Details = styled.details`
  border-top: 1px solid var(--line);
  summary {
    padding: 10px 0;
    font-weight: 600;
    cursor: pointer;
  }
  summary small {
    margin-inline-start: 8px;
    color: var(--soft);
    font-size: 14px;
    font-weight: 400;
  }
`;

interface FoldedProps {
  title: string;
  /** What is inside, in a few words. */
  gist?: string;
  /** Only at first: it does not close under the hands of someone who has just answered. */
  needsLook?: boolean;
  children: ReactNode;
}

export function Folded({ title, gist, needsLook, children }: FoldedProps): ReactNode {
  const [beginsOpen] = useState(needsLook);
  return (
    <Details open={beginsOpen}>
      <summary>
        {title} {gist && <small>{gist}</small>}
      </summary>
      <Stack $gap={12}>{children}</Stack>
    </Details>
  );
}
