import { Band, BandHeader, Lede, media, Picture } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import type { BlockProps } from '../block-views';

const Introduction = styled(Lede)`
  margin-bottom: 28px;
`;

const Wall = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 300px), 1fr));
  gap: 28px 20px;
  figure {
    min-width: 0;
    max-width: 760px;
  }
  img {
    width: 100%;
    aspect-ratio: 3 / 2;
  }
  b,
  p {
    display: block;
    overflow-wrap: anywhere;
  }
  b {
    margin-top: 12px;
    font: 700 19px/1.3 var(--font-heading);
  }
  p {
    margin-top: 6px;
    color: var(--soft);
    font-size: 15px;
    line-height: 1.45;
  }
  &[data-shape='portrait'] {
    grid-template-columns: repeat(2, minmax(0, 1fr));
    img {
      aspect-ratio: 4 / 5;
      /* A face is above the middle. */
      object-position: 50% 25%;
    }
    ${media.medium} {
      grid-template-columns: repeat(4, minmax(0, 1fr));
    }
  }
`;

export function View({ block, tone }: BlockProps<'photos'>): ReactNode {
  const { shape, items } = block;
  const wide = `(min-width: 700px) ${items.length > 2 ? 420 : 760}px, 100vw`;
  return (
    <Band tone={tone}>
      {block.title ? <BandHeader {...block} /> : block.lede && <Introduction>{block.lede}</Introduction>}
      <Wall data-shape={shape}>
        {items.map(({ picture, title, text }, at) => (
          <figure key={at}>
            <Picture picture={picture} sizes={shape === 'wide' ? wide : '(min-width: 768px) 300px, 50vw'} />
            {(title || text) && (
              <figcaption>
                {title && <b>{title}</b>}
                {text && <p>{text}</p>}
              </figcaption>
            )}
          </figure>
        ))}
      </Wall>
    </Band>
  );
}
