import { Icon, Stack } from '@parkota/kit';
import { ChevronRight } from 'lucide';
import { useState, type ReactNode } from 'react';
import styled from 'styled-components';

const Details = styled.details`
  border-top: 1px solid var(--line);
  summary {
    position: relative;
    padding: 10px 0 10px 26px;
    font-weight: 600;
    cursor: pointer;
  }
  summary svg {
    position: absolute;
    top: 13px;
    left: 0;
  }
  &[open] {
    padding-bottom: 16px;
  }
  &[open] > summary svg {
    transform: rotate(90deg);
  }
  summary span {
    margin-inline-end: 8px;
  }
  summary small {
    display: inline-block;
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
        <Icon icon={ChevronRight} />
        <span>{title}</span> {gist && <small>{gist}</small>}
      </summary>
      <Stack $gap={12}>{children}</Stack>
    </Details>
  );
}
