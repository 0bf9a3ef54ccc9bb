import type { ComponentProps, ReactNode } from 'react';
import styled from 'styled-components';
import { onInk } from '../tokens';

/** The page's 1200 px column. */
export const Column = styled.div`
  max-width: calc(1200px + 2 * var(--gutter));
  margin-inline: auto;
  padding-inline: var(--gutter);
`;

export const Eyebrow = styled.p`
  margin-bottom: 12px;
  color: var(--eyebrow, var(--accent));
  font-size: 13px;
  font-weight: 700;
  letter-spacing: 0.1em;
  text-transform: uppercase;
`;

export const Lede = styled.p`
  max-width: 62ch;
  margin-top: 16px;
  color: var(--soft);
  font-size: clamp(17px, 1.4vw, 19px);
`;

const Surface = styled.section`
  padding-block: clamp(48px, 7vw, 96px);
  /* The words are the owner's, and a long address among them must not widen the page. */
  overflow-wrap: anywhere;
  &[data-tone='sand'] + &[data-tone='sand'] {
    padding-top: 0;
  }
  &[data-tone='white'] {
    border-block: 1px solid var(--line);
    background: #fff;
  }
  &[data-tone='ink'] {
    ${onInk}
    --eyebrow: var(--marigold);
    background: var(--ink);
  }
`;

interface BandProps extends ComponentProps<'section'> {
  tone?: 'sand' | 'white' | 'ink';
}

/** A stripe across the page, with the column inside it. A page is a run of bands. */
export function Band({ tone = 'sand', children, ...rest }: BandProps): ReactNode {
  return (
    <Surface data-tone={tone} {...rest}>
      <Column>{children}</Column>
    </Surface>
  );
}

const Header = styled.div`
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
  align-items: end;
  gap: 8px 32px;
  overflow-wrap: anywhere;
  &:not(:last-child) {
    margin-bottom: clamp(24px, 3vw, 40px);
  }
  > div {
    min-width: 0;
    max-width: 780px;
  }
`;

interface BandHeaderProps {
  eyebrow?: string;
  title: ReactNode;
  lede?: ReactNode;
  /** A link or a button, set at the far end. */
  children?: ReactNode;
}

export function BandHeader({ eyebrow, title, lede, children }: BandHeaderProps): ReactNode {
  return (
    <Header>
      <div>
        {eyebrow && <Eyebrow>{eyebrow}</Eyebrow>}
        <h2>{title}</h2>
        {lede && <Lede>{lede}</Lede>}
      </div>
      {children}
    </Header>
  );
}
