import { Band, BandHeader, media, SampleTag } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import type { BlockProps } from '../block-views';

const Night = styled(Band)`
  padding-block: clamp(40px, 5vw, 72px);
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(140px, 1fr));
    gap: 28px 20px;
    color: var(--soft);
  }
  li {
    padding-left: 16px;
    border-left: 2px solid var(--sandstone);
    line-height: 1.4;
  }
  b {
    display: block;
    margin-bottom: 4px;
    color: var(--marigold);
    font: 700 clamp(32px, 4.2vw, 60px) / 1.15 var(--font-heading);
    letter-spacing: -0.03em;
  }
  b[data-long='true'] {
    font-size: clamp(22px, 2.6vw, 36px);
  }
  ul + p {
    margin-top: 24px;
    color: var(--soft);
    font-size: 14px;
  }
  ${media.wide} {
    ul {
      grid-template-columns: repeat(auto-fit, minmax(22%, 1fr));
    }
  }
`;

export function View({ block: { title, items, note, samples } }: BlockProps<'figures'>): ReactNode {
  const isLong = items.some(({ figure }) => figure.length > 7);
  return (
    <Night tone="ink">
      {title && <BandHeader title={title} />}
      <ul>
        {items.map(({ figure, label }, at) => (
          <li key={at}>
            <b data-long={isLong}>{figure}</b> {label} <SampleTag sample={samples[at] ?? false} />
          </li>
        ))}
      </ul>
      {note && <p>{note}</p>}
    </Night>
  );
}
