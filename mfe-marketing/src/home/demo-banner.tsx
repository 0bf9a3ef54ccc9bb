import { Band, ButtonLink, LeadPopup, onInk } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import type { Home } from './fields.server';
import { JOIN_US_FORM } from '../forms/specs';

const Banner = styled.div`
  ${onInk}
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
  align-items: center;
  gap: 24px 48px;
  padding: clamp(24px, 5vw, 64px);
  border-radius: var(--radius-card);
  background:
    linear-gradient(90deg, var(--teal) 35%, transparent),
    var(--lattice) 0 0 / 40px var(--teal);
  > div > h2 + p {
    max-width: 52ch;
    margin-top: 12px;
    color: var(--mint);
    font-size: 18px;
  }
  > a,
  > a:hover {
    background: #fff;
    color: var(--ink);
  }
`;

export function DemoBanner({ words: { title, text, button, form } }: { words: Home['demo'] }): ReactNode {
  if (!title) return null;
  return (
    <Band>
      <Banner>
        <div>
          <h2>{title}</h2>
          {text && <p>{text}</p>}
        </div>
        <LeadPopup id="join-us" {...form} spec={JOIN_US_FORM} topic="Demo class">
          {(opener) => <ButtonLink {...opener}>{button}</ButtonLink>}
        </LeadPopup>
      </Banner>
    </Band>
  );
}
