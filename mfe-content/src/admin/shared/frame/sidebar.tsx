import type { Role } from '@parkota/api-contract';
import { useHost } from '@parkota/contract/host';
import { Brand, Icon, media, onInk } from '@parkota/kit';
import { ChevronDown, LogOut } from 'lucide';
import { Fragment, useState, type ReactNode } from 'react';
import styled from 'styled-components';
import { useRead } from '../api/queries';
import { endLogin } from '../login/end-login';
import { ADMIN_MENU, menuFor, type MenuEntry } from './menu';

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
    flex-wrap: wrap;
    gap: 2px;
  }
  nav > div {
    display: none;
    order: 1;
    flex-basis: 100%;
    grid-template-columns: 1fr 1fr;
    margin-top: 6px;
    padding-top: 6px;
    border-top: 1px solid #ffffff1f;
  }
  [aria-expanded='true'] + div {
    display: grid;
  }
  [aria-expanded='true'] svg {
    transform: scaleY(-1);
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
  button[data-current='true'],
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
      flex-flow: column;
      overflow-y: auto;
      scrollbar-width: thin;
    }
    nav > button {
      display: none;
    }
    nav > div {
      display: grid;
      flex: none;
      grid-template-columns: 1fr;
      margin: 0;
      border: 0;
    }
    nav > div::before {
      content: attr(aria-label);
      padding: 4px 12px;
      color: var(--soft);
      font-size: 12px;
      letter-spacing: 0.08em;
      text-transform: uppercase;
    }
    nav > div a {
      min-height: 36px;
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
  const [opened, setOpened] = useState<string>();
  const linksTo = (some: MenuEntry[]): ReactNode =>
    some.map((entry) => (
      <a key={entry.path} href={entry.path} aria-current={entry === current ? 'page' : undefined}>
        <Icon icon={entry.icon} />
        {entry.label}
      </a>
    ));

  // Only the owner has so many entries that a phone must fold them.
  const groups = Object.entries(ADMIN_MENU).map(([name, grouped]) => (
    <Fragment key={name}>
      <button
        type="button"
        aria-expanded={name === opened}
        data-current={grouped.some((entry) => entry === current)}
        onClick={() => setOpened(name === opened ? undefined : name)}
      >
        {name} <Icon icon={ChevronDown} />
      </button>
      <div role="group" aria-label={name}>
        {linksTo(grouped)}
      </div>
    </Fragment>
  ));

  return (
    <Bar>
      <Brand />
      <nav aria-label="Admin">{role === 'owner' ? groups : linksTo(entries)}</nav>
      <button type="button" onClick={endLogin}>
        <Icon icon={LogOut} />
        Logout
      </button>
    </Bar>
  );
}
