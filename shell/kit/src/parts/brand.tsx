import type { ReactNode } from 'react';
import styled from 'styled-components';
import { useSite } from '../site';
import { media } from '../tokens';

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
    max-width: 96px;
    height: 32px;
    object-fit: contain;
  }
  span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  ${media.medium} {
    font-size: 23px;
  }
`;

/** The site's logo and name, as a link to the home page. */
export function Brand(): ReactNode {
  const { name, logo } = useSite();
  return (
    <Home href="/">
      {logo ? (
        <img src={logo.sources[0]?.src ?? logo.src} width={logo.width} height={logo.height} alt="" />
      ) : (
        <svg viewBox="0 0 28 32" width="28" height="32" aria-hidden>
          <path fill="var(--sandstone)" d="M0 32V13C0 6 9 6 14 0c5 6 14 6 14 13v19z" />
          <path fill="var(--marigold)" d="M8 32V19c0-4 4-4 6-7 2 3 6 3 6 7v13z" />
        </svg>
      )}
      <span>{name}</span>
    </Home>
  );
}
