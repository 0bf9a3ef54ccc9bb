import { ExternalLink, fillWords, useWords } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import type { Company } from './fields.server';
import { MAP_WORDS } from './words';

const Figure = styled.figure`
  width: min(100%, 500px);
  margin-inline: auto;
  div {
    position: relative;
  }
  img {
    width: 100%;
    height: auto;
  }
  figcaption {
    margin-top: 12px;
    color: var(--soft);
    font-size: 13px;
  }
`;

const Town = styled.b`
  position: absolute;
  display: flex;
  align-items: center;
  gap: 14px;
  color: var(--ink);
  font: 700 20px var(--font-heading);
  transform: translate(-7px, -50%);
  &::before {
    content: '';
    width: 14px;
    height: 14px;
    border-radius: 50%;
    background: var(--sandstone);
    box-shadow:
      0 0 0 3px #fff,
      0 0 0 9px rgb(var(--sandstone-rgb) / 25%);
  }
`;

/** Its licence asks for the caption, so that is not the owner's to edit. */
export function IndiaMap({ town, across, down }: Company['presence']): ReactNode {
  const words = useWords(MAP_WORDS);
  return (
    <Figure>
      <div>
        <img
          src="/company/india.svg"
          alt={fillWords(words.alt, { town })}
          width={612}
          height={696}
          fetchPriority="low"
        />
        <Town aria-hidden style={{ left: `${across}%`, top: `${down}%` }}>
          {town}
        </Town>
      </div>
      <figcaption>
        <ExternalLink href="https://mapsvg.com/maps/india">MapSVG</ExternalLink> {words.credit}{' '}
        <ExternalLink href="https://creativecommons.org/licenses/by/4.0/">CC BY 4.0</ExternalLink>
      </figcaption>
    </Figure>
  );
}
