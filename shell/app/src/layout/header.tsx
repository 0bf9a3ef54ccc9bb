import { Brand, ButtonLink, Column, Icon, media } from '@parkota/kit';
import { Menu, X } from 'lucide';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { Navigation } from './navigation';
import { SearchLink } from './search-link';
import { useMenuClosing } from './use-menu-closing';

const Bar = styled.header`
  position: sticky;
  top: 0;
  z-index: 20;
  border-bottom: 1px solid var(--line);
  background: var(--sand);
  > div {
    display: flex;
    align-items: center;
    gap: 4px;
    height: var(--header-height);
  }
`;

const Contact = styled(ButtonLink)`
  flex: none;
  min-height: 44px;
  margin-left: auto;
  padding: 0 14px;
  ${media.wide} {
    order: 1;
    margin-left: 16px;
    padding: 0 22px;
  }
`;

// The menu follows the <details> and is not inside it, so that wide screens can show it while this is closed.
const Toggle = styled.details`
  summary {
    display: grid;
    place-items: center;
    width: 44px;
    height: 44px;
    margin-right: -8px;
  }
  &[open] svg:first-child,
  &:not([open]) svg:last-child {
    display: none;
  }
  ${media.wide} {
    display: none;
  }
`;

export function Header(): ReactNode {
  return (
    <Bar ref={useMenuClosing()}>
      <Column>
        <Brand />
        <SearchLink />
        <Contact href="/contact">Contact</Contact>
        {/* A visitor may have opened it before the scripts arrived. */}
        <Toggle suppressHydrationWarning>
          <summary aria-label="Menu" aria-controls="site-menu">
            <Icon icon={Menu} size={26} />
            <Icon icon={X} size={26} />
          </summary>
        </Toggle>
        <Navigation id="site-menu" />
      </Column>
    </Bar>
  );
}
