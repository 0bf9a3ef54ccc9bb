import { Icon } from '@parkota/kit';
import type { IconNode } from 'lucide';
import type { ReactNode } from 'react';
import styled from 'styled-components';

const List = styled.ul`
  margin-inline: -8px;
  button {
    display: flex;
    align-items: center;
    gap: 12px;
    width: 100%;
    min-height: 48px;
    padding: 6px 8px;
    border: 0;
    border-radius: var(--radius-control);
    background: none;
    color: inherit;
    font-weight: 600;
    line-height: 1.3;
    text-align: start;
    &:hover {
      background: var(--sand);
    }
  }
  svg {
    flex: none;
    color: var(--accent);
  }
  small {
    display: block;
    color: var(--soft);
    font-size: 14px;
    font-weight: 400;
  }
`;

export interface MenuEntry {
  /** Where two have the same label. */
  id?: number;
  label: string;
  hint?: string;
  icon?: IconNode;
  act: () => void;
}

/** Things to choose from in a dialog, each as wide as it is. */
export function Menu({ entries }: { entries: MenuEntry[] }): ReactNode {
  return (
    <List>
      {entries.map(({ id, label, hint, icon, act }) => (
        <li key={id ?? label}>
          <button type="button" onClick={act}>
            {icon && <Icon icon={icon} />}
            <span>
              {label} {hint && <small>{hint}</small>}
            </span>
          </button>
        </li>
      ))}
    </List>
  );
}
