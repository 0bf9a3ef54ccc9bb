import type { Role } from '@parkota/api-contract';
import { useHost } from '@parkota/contract/host';
import { Brand, Icon, media, onInk } from '@parkota/kit';
import { LogOut } from 'lucide';
import { useEffect, useRef, type ReactNode } from 'react';
import styled from 'styled-components';
import { useRead } from '../api/queries';
import { endLogin } from '../login/end-login';
import { menuFor } from './menu';

const Bar = styled.header`
  ${onInk}
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  padding: 4px 8px 8px;
  background: var(--ink);
  > a {
    max-width: calc(100% - 8px);
    margin-left: 8px;
    font-size: 19px;
  }
  nav {
    display: flex;
    grid-area: 2 / 1 / auto / -1;
    gap: 2px;
    overflow-x: auto;
    scrollbar-width: thin;
  }
  nav a,
  button {
    display: flex;
    flex: none;
    align-items: center;
    gap: 10px;
    min-height: 44px;
    padding: 0 12px;
    border: 0;
    border-radius: var(--radius-control);
    background: none;
    color: var(--soft);
    text-decoration: none;
    outline-offset: -3px;
  }
  nav a:hover,
  button:hover,
  nav a[aria-current] {
    background: #ffffff1f;
    color: #fff;
  }
  ${media.wide} {
    position: sticky;
    top: 0;
    display: flex;
    flex-direction: column;
    gap: 16px;
    height: 100vh;
    height: 100dvh;
    padding: 16px 14px;
    nav {
      flex: 1;
      flex-direction: column;
    }
  }
`;

export function Sidebar({ role }: { role: Role }): ReactNode {
  const { path } = useHost();
  const own = useRead('GET /api/desk/mine', { enabled: role === 'editor' }).data;
  const entries = menuFor(role, own?.seesResults);
  const current =
    [...entries]
      .reverse()
      .find((entry) => `${path}/`.startsWith(`${entry.path}/`) && entry.path !== '/admin') ??
    entries.find((entry) => entry.path === path);
  const currentLink = useRef<HTMLAnchorElement>(null);
  // On a phone the menu is a strip that scrolls sideways.
  useEffect(() => {
    currentLink.current?.parentElement?.scrollTo({ left: currentLink.current.offsetLeft - 96 });
  }, []);

  return (
    <Bar>
      <Brand />
      <nav aria-label="Admin">
        {entries.map((entry) => (
          <a
            key={entry.path}
            href={entry.path}
            {...(entry === current && { ref: currentLink, 'aria-current': 'page' })}
          >
            <Icon icon={entry.icon} />
            {entry.label}
          </a>
        ))}
      </nav>
      <button type="button" onClick={endLogin}>
        <Icon icon={LogOut} />
        Logout
      </button>
    </Bar>
  );
}
