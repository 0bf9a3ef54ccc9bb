import { Icon } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { ADMIN_MENU } from './menu';
import type { ShownMenu } from './use-menu';

const Group = styled.div`
  display: grid;
  &::before {
    content: attr(aria-label);
    grid-column: 1 / -1;
    padding: 10px 10px 2px;
    color: var(--soft);
    font-size: 12px;
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }
  a {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 0 10px;
    border-radius: var(--radius-control);
    line-height: 1.15;
    text-decoration: none;
    outline-offset: -3px;
  }
  svg {
    flex: none;
  }
`;

export function MenuLinks({ entries, current }: ShownMenu): ReactNode {
  return entries.map((entry) => (
    <a key={entry.path} href={entry.path} aria-current={entry === current ? 'page' : undefined}>
      <Icon icon={entry.icon} />
      {entry.label}
    </a>
  ));
}

export function MenuGroups({ entries, current }: ShownMenu): ReactNode {
  return Object.entries(ADMIN_MENU).map(([name, grouped]) => {
    const shown = grouped.filter((entry) => entries.includes(entry));
    return (
      shown.length > 0 && (
        <Group key={name} role="group" aria-label={name}>
          <MenuLinks entries={shown} current={current} />
        </Group>
      )
    );
  });
}
