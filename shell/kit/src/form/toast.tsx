import { X } from 'lucide';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { IconButton } from '../parts/button';
import { Icon } from '../parts/icon';
import { useWords } from '../words/words';
import { FORM_WORDS } from './form-words';

const GAP = 8;

const Box = styled.div`
  position: fixed;
  /* Clear of the header at the top of a page too, where the contact bar pushes it down. */
  inset: calc(var(--header-height) + 52px) 0 auto;
  /* Under the header, whose menu must open over it. */
  z-index: 18;
  width: min(100% - 24px, 440px);
  margin-inline: auto;
  > div {
    padding: 16px 52px 16px 16px;
    box-shadow: var(--shadow);
  }
  > button {
    position: absolute;
    top: 6px;
    right: 4px;
    color: var(--teal);
  }
`;

/** Each toast stands beside its opener in the document, for the keyboard's sake, so no layout can stack them. */
const shown = new Set<HTMLElement>();

function stack(): void {
  let offset = 0;
  for (const toast of [...shown].reverse()) {
    toast.style.marginTop = `${offset}px`;
    offset += toast.offsetHeight + GAP;
  }
}

function joinStack(toast: HTMLDivElement): () => void {
  const resizes = new ResizeObserver(stack);
  resizes.observe(toast);
  shown.add(toast);
  stack();
  return () => {
    resizes.disconnect();
    shown.delete(toast);
    stack();
  };
}

/** Stays at the top of the screen until it is dismissed. Earlier ones move down to make room. */
export function Toast({ onDismiss, children }: { onDismiss: () => void; children: ReactNode }): ReactNode {
  const { dismiss } = useWords(FORM_WORDS);
  return (
    <Box ref={joinStack}>
      {children}
      <IconButton aria-label={dismiss} onClick={onDismiss}>
        <Icon icon={X} />
      </IconButton>
    </Box>
  );
}
