import { ExternalLink, fillWords, Icon, media, telLink, useChatLink, useSite, useWords } from '@parkota/kit';
import { MessageCircle, Phone } from 'lucide';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { LAYOUT_WORDS } from '../words';
import { useFrame } from './frame';

// On a phone it is the screen's bottom edge, and the footer leaves room for it; elsewhere it floats in the page's margin.
const Dock = styled.aside`
  position: fixed;
  inset: auto 0 0;
  z-index: 15;
  display: flex;
  a {
    display: flex;
    flex: 1;
    justify-content: center;
    align-items: center;
    gap: 8px;
    height: var(--dock-height);
    background: var(--night);
    color: #fff;
    font-weight: 600;
    text-decoration: none;
    outline-color: #fff;
    outline-offset: -6px;
  }
  a[target] {
    background: var(--teal);
  }
  @media not all and (min-width: 768px) {
    /* The keyboard leaves little enough of the screen. */
    main:has(:is(input, select, textarea):focus) ~ & {
      display: none;
    }
  }
  ${media.medium} {
    inset: auto 8px 16px auto;
    a:not([target]),
    span {
      display: none;
    }
    a[target] {
      width: 52px;
      height: 52px;
      border-radius: 50%;
      box-shadow:
        0 0 0 2px #fff,
        var(--shadow);
    }
  }
`;

export function ContactDock({ title }: { title: string }): ReactNode {
  const { whatsapp, phones } = useSite();
  const { call, chat } = useFrame().words;
  const words = useWords(LAYOUT_WORDS);
  return (
    <Dock aria-label={words.talk}>
      <a href={telLink(phones[0] ?? whatsapp)}>
        <Icon icon={Phone} /> {call}
      </a>
      <ExternalLink
        href={useChatLink(title)}
        aria-label={chat === 'WhatsApp' ? words.chat : fillWords(words.namedChat, { chat })}
      >
        <Icon icon={MessageCircle} size={24} />
        <span>{chat}</span>
      </ExternalLink>
    </Dock>
  );
}
