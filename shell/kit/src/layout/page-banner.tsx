import type { ReactNode } from 'react';
import styled from 'styled-components';
import { media, onInk } from '../tokens';
import { Actions } from './arrange';
import { Column, Eyebrow, Lede } from './band';

const Banner = styled.section`
  ${onInk}
  --eyebrow: var(--marigold);
  overflow-wrap: anywhere;
  padding-block: clamp(40px, 6vw, 80px) clamp(72px, 8vw, 112px);
  background:
    linear-gradient(var(--brick), var(--brick)) bottom / 100% 15px no-repeat,
    var(--battlement) left 0 bottom 14px / 22px 20px repeat-x,
    linear-gradient(90deg, var(--ink) 35%, rgb(var(--ink-rgb) / 33%)),
    var(--lattice) 0 0 / 40px var(--ink);
  > div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
    gap: 32px 64px;
  }
  h1 {
    max-width: 900px;
  }
  ${media.wide} {
    > div[data-split] {
      grid-template-columns: minmax(0, 1fr) minmax(0, 380px);
    }
  }
`;

const BannerActions = styled(Actions)`
  margin-top: 28px;
`;

interface PageBannerProps {
  eyebrow?: ReactNode;
  title: ReactNode;
  lede?: ReactNode;
  /** Beside the words on a wide screen, and under them on a narrow one: a picture, or a card of facts. */
  aside?: ReactNode;
  /** Buttons. */
  children?: ReactNode;
}

/** The top of an inner page, with its one h1. */
export function PageBanner({ eyebrow, title, lede, aside, children }: PageBannerProps): ReactNode {
  return (
    <Banner>
      <Column data-split={aside ? '' : undefined}>
        <div>
          {eyebrow && <Eyebrow>{eyebrow}</Eyebrow>}
          <h1>{title}</h1>
          {lede && <Lede>{lede}</Lede>}
          {children && <BannerActions>{children}</BannerActions>}
        </div>
        {aside}
      </Column>
    </Banner>
  );
}
