import { X } from 'lucide';
import { useRef, type ReactNode } from 'react';
import styled from 'styled-components';
import { onPaper } from '../tokens';
import { useWords } from '../words/words';
import { IconButton } from './button';
import { Icon } from './icon';
import { useHydrated } from './use-hydrated';
import { hasModals, useModal } from './use-modal';
import { PART_WORDS } from './words';

const Window = styled.dialog`
  ${onPaper}
  position: fixed;
  inset: 0;
  z-index: 40;
  width: min(100% - 24px, 520px);
  max-width: none;
  height: fit-content;
  max-height: calc(100vh - 24px);
  max-height: calc(100dvh - 24px);
  margin: auto;
  padding: clamp(20px, 4vw, 32px);
  overflow-y: auto;
  border: 0;
  border-radius: var(--radius-card);
  background: #fff;
  text-align: start;
  /* Before Chrome 122 a backdrop inherits no variable. */
  &::backdrop {
    background: rgb(var(--night-rgb, 14 18 38) / 70%);
  }
  /* A browser that does not know the element would show it. */
  &:not([open]) {
    display: none;
  }
  &[data-plain]:target,
  &[data-plain][open] {
    display: block;
    box-shadow: 0 0 0 100vmax rgb(var(--night-rgb) / 70%);
  }
`;

const Head = styled.div`
  display: flex;
  justify-content: space-between;
  align-items: start;
  gap: 8px;
  margin-bottom: 12px;
  h2 {
    min-width: 0;
    font-size: 26px;
  }
  h2 + * {
    margin: -8px -10px 0 0;
  }
`;

interface DialogProps {
  /** Without scripts, a link to `#id` shows it. */
  id: string;
  title: string;
  open: boolean;
  /** Called with true when the address names the dialog or the visitor left it open, and with false to close it. */
  onOpenChange: (open: boolean) => void;
  className?: string;
  children: ReactNode;
}

/** A modal dialog: the focus goes in and comes back, and Escape closes it. */
export function Dialog({ id, title, open, onOpenChange, className, children }: DialogProps): ReactNode {
  const words = useWords(PART_WORDS);
  const ref = useRef<HTMLDialogElement>(null);
  const isHydrated = useHydrated();
  useModal(ref, id, open, () => onOpenChange(true));

  const cross = <Icon icon={X} size={24} />;
  return (
    <Window
      ref={ref}
      id={id}
      className={className}
      aria-labelledby={`${id}-title`}
      data-plain={isHydrated && hasModals() ? undefined : ''}
      onClose={(event) => event.target === ref.current && !ref.current.open && onOpenChange(false)}
    >
      <Head>
        <h2 id={`${id}-title`}>{title}</h2>
        {isHydrated ? (
          <IconButton aria-label={words.close} onClick={() => onOpenChange(false)}>
            {cross}
          </IconButton>
        ) : (
          // A fragment that names nothing ends :target and leaves the page where it is.
          <IconButton as="a" href="#closed" aria-label={words.close}>
            {cross}
          </IconButton>
        )}
      </Head>
      {children}
    </Window>
  );
}
