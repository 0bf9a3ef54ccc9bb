import { Icon, media, usePath } from '@parkota/kit';
import { Search } from 'lucide';
import type { ReactNode } from 'react';
import styled from 'styled-components';

const Link = styled.a`
  display: grid;
  flex: none;
  place-items: center;
  width: 44px;
  height: 44px;
  color: var(--text);
  &:hover {
    color: var(--accent);
  }
  ${media.wide} {
    order: 1;
  }
`;

/** Nothing while no live section has a search. */
export function SearchLink(): ReactNode {
  const path = usePath('/search');
  return (
    path && (
      <Link href={path} aria-label="Search the site">
        <Icon icon={Search} size={22} />
      </Link>
    )
  );
}
