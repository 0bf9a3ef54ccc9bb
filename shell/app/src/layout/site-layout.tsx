import type { PageMeta } from '@parkota/contract';
import type { Frame } from '@parkota/contract/shell';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { ContactDock } from './contact-dock';
import { EditLink } from './edit-link';
import { Footer } from './footer';
import { FrameContext } from './frame';
import { Header } from './header';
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
  frame: Frame;
  meta: PageMeta;
  children: ReactNode;
}

function withoutMenu(frame: Frame): Frame {
  return {
    ...frame,
    menu: [],
    button: null,
    footer: frame.footer.filter(({ isEverywhere }) => isEverywhere),
  };
}

export function SiteLayout({ frame, meta, children }: SiteLayoutProps): ReactNode {
  const { title, lang, hasMenu = true } = meta;
  return (
    <FrameContext value={hasMenu ? frame : withoutMenu(frame)}>
      <SkipLink href="#main">Skip to content</SkipLink>
      <EditLink />
      <TopBar />
      <Header />
      <main id="main" lang={lang} tabIndex={-1}>
        <PostedFormNotice />
        {children}
      </main>
      <Footer />
      <ContactDock title={title} />
    </FrameContext>
  );
}
