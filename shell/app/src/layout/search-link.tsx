import { Icon, media, useWords } from '@parkota/kit';
import { Search } from 'lucide';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { LAYOUT_WORDS } from '../words';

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

export function SearchLink({ href }: { href: string }): ReactNode {
  return (
    <Link href={href} data-search="bar" aria-label={useWords(LAYOUT_WORDS).searchSite}>
      <Icon icon={Search} size={22} />
    </Link>
  );
}
