import { Band, BandHeader, ButtonLink, Card, CheckList, onInk, Split, Tag } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import type { BlockProps } from '../block-views';

const Plans = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 250px), 1fr));
  gap: 20px;
`;

const Plan = styled(Card)`
  --pad: clamp(20px, 2.4vw, 32px);
  align-items: stretch;
  gap: 6px;
  &[data-highlighted='true'] {
    ${onInk}
    border-color: var(--ink);
    background:
      linear-gradient(200deg, transparent -40%, var(--ink) 40%),
      var(--lattice) 0 0 / 40px var(--ink);
    box-shadow: var(--shadow);
  }
  > span {
    position: absolute;
    top: -12px;
    max-width: calc(100% - 2 * var(--pad));
    background: var(--marigold);
  }
  b {
    font: 700 clamp(30px, 3vw, 42px) / 1.2 var(--font-heading);
    letter-spacing: -0.03em;
  }
  ul {
    margin-top: 14px;
    padding-top: 20px;
    border-top: 1px solid var(--line);
  }
  > :nth-last-child(2) {
    margin-bottom: 20px;
  }
  a {
    margin-top: auto;
  }
`;

export function View({ block, tone, page }: BlockProps<'fees'>): ReactNode {
  // One plan stands beside the heading, and more under it.
  const Frame = block.items.length === 1 ? Split : 'div';
  return (
    <Band tone={tone}>
      <Frame>
        <BandHeader {...block} />
        <Plans>
          {block.items.map(({ title, price, terms, points, highlight }, at, { length }) => (
            <Plan key={at} data-highlighted={highlight !== ''}>
              <h3>{title}</h3>
              {highlight && <Tag>{highlight}</Tag>}
              {price && <b>{price}</b>}
              {terms && <p>{terms}</p>}
              {points.length > 0 && <CheckList items={points} />}
              <ButtonLink $look={highlight || length === 1 ? 'solid' : 'outline'} href={page.askHref}>
                {block.label}
              </ButtonLink>
            </Plan>
          ))}
        </Plans>
      </Frame>
    </Band>
  );
}
