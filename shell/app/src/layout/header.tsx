import { Brand, ButtonLink, Column, Icon, media, usePath, useSite, useWords } from '@parkota/kit';
import { Menu, X } from 'lucide';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { LAYOUT_WORDS } from '../words';
import { useFrame } from './frame';
import { below, from, headerWidths, type HeaderWidths } from './header-widths';
import { LANGUAGE_LINK_WIDTH, LanguageLink } from './language-link';
import { MenuLinks } from './menu-links';
import { Navigation } from './navigation';
import { SearchLink } from './search-link';
import { useMenuClosing } from './use-menu-closing';

const inMenu = (part: string): string =>
  `[data-${part}='bar'] { display: none; } [data-${part}='menu'] { display: block; }`;

const Bar = styled.header<{ $widths: HeaderWidths }>`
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
  ${({ $widths }) => `
    ${below($widths.search)} { ${inMenu('search')} }
    ${below($widths.button)} { ${inMenu('button')} }
    ${from($widths.menu)} { > div > details { display: none; } }`}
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
  }
`;

export function Header({ otherLanguage }: { otherLanguage?: string }): ReactNode {
  const words = useWords(LAYOUT_WORDS);
  const frame = useFrame();
  const { menu, button } = frame;
  const hasMenu = menu.length > 0;
  const search = usePath('/search');
  const widths = headerWidths(useSite(), frame, otherLanguage ? LANGUAGE_LINK_WIDTH : 0);
  return (
    <Bar ref={useMenuClosing()} $widths={widths}>
      <Column>
        <Brand />
        {otherLanguage && <LanguageLink href={otherLanguage} />}
        {hasMenu && search && <SearchLink href={search} />}
        {button && (
          <Contact data-button="bar" href={button.href}>
            {button.label}
          </Contact>
        )}
        {hasMenu && (
          <>
            {/* A visitor may have opened it before the scripts arrived. */}
            <Toggle suppressHydrationWarning>
              <summary aria-label={words.menu} aria-controls="site-menu">
                <Icon icon={Menu} size={26} />
                <Icon icon={X} size={26} />
              </summary>
            </Toggle>
            <Navigation id="site-menu" unfoldsAt={widths.menu}>
              {search && (
                <div data-search="menu">
                  <MenuLinks links={[{ label: words.searchSite, href: search }]} />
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
