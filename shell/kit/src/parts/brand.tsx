import type { ReactNode } from 'react';
import styled from 'styled-components';
import { usePath, useSite } from '../site';
import { media } from '../tokens';
import { LOGO_HEIGHT, LONG_NAME, roomForName, WIDEST_LOGO } from './brand-room';

const Home = styled.a`
  display: flex;
  align-items: center;
  gap: 8px;
  width: fit-content;
  min-width: 0;
  max-width: 100%;
  min-height: 44px;
  color: var(--text);
  font: 700 19px/1.2 var(--font-heading);
  letter-spacing: -0.02em;
  text-decoration: none;
  svg,
  img {
    flex: none;
    width: auto;
    max-width: ${WIDEST_LOGO}px;
    height: ${LOGO_HEIGHT}px;
    object-fit: contain;
  }
  img {
    flex: 0 99 auto;
    min-width: 24px;
    border-radius: 2px;
    background: var(--logo-backing);
    box-shadow: 0 0 0 4px var(--logo-backing);
  }
  img[data-light] {
    --logo-backing: var(--ink);
  }
  img:only-child {
    max-width: 240px;
    height: 40px;
  }
  span {
    display: -webkit-box;
    overflow: hidden;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
  }
  ${media.medium} {
    font-size: 23px;
  }
  span[data-long] {
    max-width: 22em;
    font-size: max(0.68em, 13px);
    line-height: 1.15;
    letter-spacing: 0;
  }
`;

/** The site's logo and name, as a link to the home page. */
export function Brand(): ReactNode {
  const { name, logo, logoStandsAlone, logoIsLight } = useSite();
  const isAlone = logo !== null && logoStandsAlone;
  return (
    <Home href={usePath('/') ?? '/'}>
      {logo ? (
        <img
          src={logo.sources[0]?.src ?? logo.src}
          width={logo.width}
          height={logo.height}
          data-light={logoIsLight ? '' : undefined}
          alt={isAlone ? name : ''}
        />
      ) : (
        <svg viewBox="0 0 28 32" width="28" height="32" aria-hidden>
          <path fill="var(--sandstone)" d="M0 32V13C0 6 9 6 14 0c5 6 14 6 14 13v19z" />
          <path fill="var(--marigold)" d="M8 32V19c0-4 4-4 6-7 2 3 6 3 6 7v13z" />
        </svg>
      )}
      {!isAlone && (
        <span
          data-long={name.length > LONG_NAME ? '' : undefined}
          style={{ flex: `1 1 ${roomForName(name)}px` }}
        >
          {name}
        </span>
      )}
    </Home>
  );
}
