import { useHost } from '@parkota/contract/host';
import type { MenuLink } from '@parkota/contract/shell';
import { ExternalLink, Icon, Tag, useWords } from '@parkota/kit';
import { ArrowUpRight } from 'lucide';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { LAYOUT_WORDS } from '../words';

const List = styled.ul`
  li > * {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: 44px;
    color: inherit;
    text-decoration: none;
  }
  li > span {
    color: var(--soft);
  }
  a:hover,
  a[aria-current] {
    color: var(--accent);
    text-decoration: underline;
  }
`;

function Entry({ label, href }: MenuLink): ReactNode {
  const { path } = useHost();
  const { comingSoon } = useWords(LAYOUT_WORDS);
  if (!href) {
    return (
      <span>
        {label} <Tag>{comingSoon}</Tag>
      </span>
    );
  }
  return !/^https?:/i.test(href) ? (
    <a href={href} aria-current={href === path ? 'page' : undefined}>
      {label}
    </a>
  ) : (
    <ExternalLink href={href}>
      {label} <Icon icon={ArrowUpRight} size={16} />
    </ExternalLink>
  );
}

export function MenuLinks({ links }: { links: MenuLink[] }): ReactNode {
  return (
    <List>
      {links.map((link, at) => (
        <li key={at}>
          <Entry {...link} />
        </li>
      ))}
    </List>
  );
}
