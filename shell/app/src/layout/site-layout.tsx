import type { PageMeta } from '@parkota/contract';
import type { Frame } from '@parkota/contract/shell';
import { useSite, useWords } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { LAYOUT_WORDS } from '../words';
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
  /** The address of this page in its other language, if it has one. */
  otherLanguage?: string;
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

export function SiteLayout({ frame, meta, otherLanguage, children }: SiteLayoutProps): ReactNode {
  const { title, lang, hasMenu = true } = meta;
  const { language } = useSite();
  const { skip } = useWords(LAYOUT_WORDS);
  return (
    <FrameContext value={hasMenu ? frame : withoutMenu(frame)}>
      <SkipLink href="#main">{skip}</SkipLink>
      <EditLink />
      <TopBar />
      <Header otherLanguage={otherLanguage} />
      <main id="main" lang={language ?? lang} tabIndex={-1}>
        <PostedFormNotice />
        {children}
      </main>
      <Footer />
      <ContactDock title={title} />
    </FrameContext>
  );
}
