import { Icon } from '@parkota/kit';
import { ChevronDown } from 'lucide';
import { createContext, use, useState, type ReactNode } from 'react';
import styled from 'styled-components';

/** Where this is true, as in Results on a phone, each table and chart is a line that opens. */
export const IsFolded = createContext(false);

/** So that Back from a list of leads, or another period, finds the same parts open. */
const opened = new Set<string>();

const Details = styled.details`
  border-bottom: 1px solid var(--edge);
  & + & {
    margin-top: -20px;
  }
  > summary {
    display: flex;
    justify-content: space-between;
    align-items: center;
    min-height: 46px;
    font-weight: 600;
    list-style: none;
    cursor: pointer;
    &::-webkit-details-marker {
      display: none;
    }
    svg {
      color: var(--accent);
    }
  }
  &[open] {
    padding-bottom: 16px;
    > summary svg {
      transform: scaleY(-1);
    }
  }
  /* The line that opens it already says this. */
  &&& h2 {
    display: none;
  }
`;

export function Fold({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const [isOpen, setOpen] = useState(opened.has(title));
  if (!use(IsFolded)) return children;
  return (
    <Details
      open={isOpen}
      onToggle={({ currentTarget: { open } }) => {
        setOpen(open);
        if (open) opened.add(title);
        else opened.delete(title);
      }}
    >
      <summary>
        {title} <Icon icon={ChevronDown} />
      </summary>
      {children}
    </Details>
  );
}
