import type { NavigationEntry } from '@parkota/contract';
import { useSite } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { ContactDock } from './contact-dock';
import { EditLink } from './edit-link';
import { Footer } from './footer';
import { Header } from './header';
import { buildMenu, MenuContext } from './menu';
import { PostedFormNotice } from './posted-form-notice';
import { TopBar } from './top-bar';

const SkipLink = styled.a`
  position: fixed;
  top: 8px;
  left: 8px;
  z-index: 50;
  padding: 12px 16px;
  border-radius: var(--radius-control);
  background: #fff;
  font-weight: 600;
  transform: translateY(-200%);
  &:focus {
    transform: none;
  }
`;

interface SiteLayoutProps {
  navigation: NavigationEntry[];
  title: string;
  children: ReactNode;
}

export function SiteLayout({ navigation, title, children }: SiteLayoutProps): ReactNode {
  return (
    <MenuContext value={buildMenu(navigation, useSite())}>
      <SkipLink href="#main">Skip to content</SkipLink>
      <EditLink />
      <TopBar />
      <Header />
      <main id="main" tabIndex={-1}>
        <PostedFormNotice />
        {children}
      </main>
      <Footer />
      <ContactDock title={title} />
    </MenuContext>
  );
}
