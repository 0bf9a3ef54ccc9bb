import { Dialog, Icon, media, onInk } from '@parkota/kit';
import { Menu } from 'lucide';
import { useState, type ReactNode } from 'react';
import styled from 'styled-components';
import { MenuGroups, MenuLinks } from './menu-links';
import type { ShownMenu } from './use-menu';

const MOST_IN_BAR = 4;

const Bar = styled.nav`
  ${onInk}
  position: fixed;
  inset: auto 0 0;
  z-index: 2;
  display: flex;
  height: var(--dock-height);
  background: var(--ink);
  a,
  button {
    display: flex;
    flex: 1;
    flex-direction: column;
    justify-content: center;
    align-items: center;
    gap: 4px;
    min-width: 0;
    padding: 0;
    border: 0;
    background: none;
    color: var(--soft);
    font-size: 12px;
    font-weight: 600;
    line-height: 1.2;
    text-decoration: none;
    outline-offset: -3px;
  }
  a[aria-current],
  button[data-current='true'] {
    background: #ffffff1f;
    box-shadow: inset 0 3px var(--marigold);
    color: #fff;
  }
  ${media.wide} {
    display: none;
  }
  @media print {
    display: none;
  }
`;

const Groups = styled.div`
  margin: -16px -10px -8px;
  > div {
    grid-template-columns: 1fr 1fr;
  }
  a {
    min-height: 44px;
    color: var(--ink);
    font-size: 15px;
    font-weight: 500;
  }
  svg {
    color: var(--accent);
  }
  a:hover,
  a[aria-current] {
    background: var(--dune);
  }
`;

/** The menu of a phone: the main places within a thumb's reach, and all the others one tap further. */
export function FootBar({ entries, current }: ShownMenu): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const main = entries.filter(({ isMain }) => isMain).slice(0, MOST_IN_BAR);
  return (
    <>
      <Bar aria-label="Admin">
        <MenuLinks entries={main} current={current} />
        <button
          type="button"
          aria-haspopup="dialog"
          data-current={current && !main.includes(current)}
          onClick={() => setOpen(true)}
        >
          <Icon icon={Menu} />
          Menu
        </button>
      </Bar>
      {isOpen && (
        <Dialog id="admin-menu" title="Menu" open onOpenChange={setOpen}>
          <Groups onClick={({ target }) => setOpen(!(target instanceof Element && target.closest('a')))}>
            <MenuGroups {...{ entries, current }} />
          </Groups>
        </Dialog>
      )}
    </>
  );
}
