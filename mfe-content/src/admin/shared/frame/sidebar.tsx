import type { Role } from '@parkota/api-contract';
import { Brand, Icon, media, onInk } from '@parkota/kit';
import { LogOut } from 'lucide';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import styled from 'styled-components';
import { endLogin } from '../login/end-login';
import { FootBar } from './foot-bar';
import { MenuGroups } from './menu-links';
import { useMenu } from './use-menu';

const Bar = styled.header`
  ${onInk}
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  padding: 2px 8px;
  background: var(--ink);
  > a {
    max-width: calc(100% - 8px);
    margin-left: 8px;
    font-size: 19px;
  }
  nav {
    display: none;
  }
  nav a {
    min-height: 32px;
    color: var(--soft);
    font-size: 15px;
  }
  button {
    display: flex;
    align-items: center;
    gap: 10px;
    min-height: 44px;
    padding: 0 10px;
    border: 0;
    border-radius: var(--radius-control);
    background: none;
    color: var(--soft);
    font-size: 15px;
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
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    align-items: stretch;
    height: 100vh;
    height: 100dvh;
    padding: 12px 14px 4px;
    nav {
      position: relative;
      display: block;
      overflow-y: auto;
      /* In a short window, Logout would pass for the last group's only entry. */
      border-bottom: 1px solid var(--slate);
      scrollbar-width: thin;
      scrollbar-color: var(--slate) transparent;
    }
  }
`;

/** The column of a wide screen. On a phone it is a strip at the top, and the menu is at the foot. */
export function Sidebar({ role }: { role: Role }): ReactNode {
  const menu = useMenu(role);
  const list = useRef<HTMLElement>(null);
  // Each screen draws the menu anew, and a short window would leave its own entry out of view.
  useLayoutEffect(() => {
    const link = list.current?.querySelector<HTMLElement>('[aria-current]');
    if (link) list.current?.scrollTo(0, link.offsetTop + 3 * link.offsetHeight - list.current.clientHeight);
  }, []);

  return (
    <>
      <Bar>
        <Brand />
        <nav ref={list} aria-label="Admin">
          <MenuGroups {...menu} />
        </nav>
        <button type="button" onClick={endLogin}>
          <Icon icon={LogOut} />
          Logout
        </button>
      </Bar>
      <FootBar {...menu} />
    </>
  );
}
