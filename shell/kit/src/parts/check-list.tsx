import { Check } from 'lucide';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { Icon } from './icon';

const Checks = styled.ul`
  display: grid;
  gap: 12px;
  overflow-wrap: anywhere;
  li {
    display: flex;
    gap: 12px;
  }
  svg {
    margin-top: 3px;
    color: var(--accent);
  }
`;

export function CheckList({ items }: { items: readonly string[] }): ReactNode {
  return (
    <Checks>
      {items.map((item) => (
        <li key={item}>
          <Icon icon={Check} />
          {item}
        </li>
      ))}
    </Checks>
  );
}
