import { Brand, ButtonLink, Column, Icon, media, roomForBrand, usePath, useSite } from '@parkota/kit';
import { Menu, X } from 'lucide';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { useFrame } from './frame';
import { MenuLinks } from './menu-links';
import { Navigation } from './navigation';
import { SearchLink } from './search-link';
import { useMenuClosing } from './use-menu-closing';

/** What the narrowest wide screen has for the groups' names. A group's padding and arrow take five letters' room. */
const ROOM_IN_LETTERS = 64;

/** In pixels: the page's margins, the menu's button and the gaps; the search link; and a letter of the button. */
const [FIXED, SEARCH, LETTER] = [76, 48, 9];

interface Squeeze {
  /** The widths of screen below which the search link, and then the button, give way to the name and move into the menu. */
  $search: number;
  $button: number;
}

const squeeze = (part: string, width: number): string => `
  @media (max-width: ${Math.min(width, 768) - 1}px) {
    [data-${part}='bar'] { display: none; }
    [data-${part}='menu'] { display: block; }
  }`;

const Bar = styled.header<Squeeze>`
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
  > div > :first-child {
    margin-right: auto;
  }
  [data-search='menu'],
  [data-button='menu'] {
    display: none;
  }
  ${({ $search, $button }) => squeeze('search', $search) + squeeze('button', $button)}
`;

const Contact = styled(ButtonLink)`
  flex: none;
  min-height: 44px;
  padding: 0 14px;
  ${media.wide} {
    order: 1;
    margin-left: 8px;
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
    order: 2;
    &:not([data-folded]) {
      display: none;
    }
  }
`;

export function Header(): ReactNode {
  const { menu, button } = useFrame();
  const hasMenu = menu.length > 0;
  const isFolded = menu.reduce((sum, { label }) => sum + label.length + 5, 0) > ROOM_IN_LETTERS;
  const search = usePath('/search');
  const needed = roomForBrand(useSite()) + FIXED + (button ? 35 + LETTER * button.label.length : 0);
  return (
    <Bar ref={useMenuClosing()} $search={needed + SEARCH} $button={hasMenu ? needed : 1}>
      <Column>
        <Brand />
        {hasMenu && search && <SearchLink href={search} />}
        {button && (
          <Contact data-button="bar" href={button.href}>
            {button.label}
          </Contact>
        )}
        {hasMenu && (
          <>
            {/* A visitor may have opened it before the scripts arrived. */}
            <Toggle data-folded={isFolded || undefined} suppressHydrationWarning>
              <summary aria-label="Menu" aria-controls="site-menu">
                <Icon icon={Menu} size={26} />
                <Icon icon={X} size={26} />
              </summary>
            </Toggle>
            <Navigation id="site-menu" isFolded={isFolded}>
              {search && (
                <div data-search="menu">
                  <MenuLinks links={[{ label: 'Search the site', href: search }]} />
                </div>
              )}
              {button && (
                <div data-button="menu">
                  <MenuLinks links={[button]} />
                </div>
              )}
            </Navigation>
          </>
        )}
      </Column>
    </Bar>
  );
}
