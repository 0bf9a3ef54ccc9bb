import { Band, BandHeader, Icon, media } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import type { BlockProps } from '../block-views';

const Reasons = styled.ul`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 28px 48px;
  li {
    position: relative;
    min-height: 60px;
    padding-left: 72px;
  }
  svg {
    position: absolute;
    left: 0;
    width: 52px;
    height: 60px;
    padding: 22px 13px 10px;
    background: var(--sandstone);
    color: #fff;
    clip-path: path('M0 60V28C0 12 20 11 26 0c6 11 26 12 26 28v32z');
  }
  li:nth-child(3n + 2) svg {
    background: var(--teal);
  }
  li:nth-child(3n) svg {
    background: var(--ink);
  }
  p {
    margin-top: 6px;
    color: var(--soft);
  }
  ${media.medium} {
    grid-template-columns: repeat(2, minmax(0, 1fr));
    row-gap: 40px;
  }
  ${media.wide} {
    &[data-in-threes='true'] {
      grid-template-columns: repeat(3, minmax(0, 1fr));
      li {
        padding: 80px 0 0;
      }
      svg {
        top: 0;
      }
    }
  }
`;

export function View({ block, tone }: BlockProps<'benefits'>): ReactNode {
  const { length } = block.items;
  return (
    <Band tone={tone}>
      <BandHeader {...block} />
      <Reasons data-in-threes={length % 3 === 0 || length === 5}>
        {block.items.map(({ title, text, icon }, at) => (
          <li key={at}>
            <Icon icon={icon} />
            <h3>{title}</h3>
            <p>{text}</p>
          </li>
        ))}
      </Reasons>
    </Band>
  );
}
