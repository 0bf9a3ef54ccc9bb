import { Eyebrow, media } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';

export interface PolicyLink {
  title: string;
  path: string;
}

const Menu = styled.nav`
  a {
    display: block;
    padding: 10px 16px;
    border-left: 3px solid var(--line);
    color: var(--soft);
    text-decoration: none;
  }
  a:hover {
    color: var(--accent);
  }
  a[aria-current] {
    border-color: var(--accent);
    color: var(--text);
    font-weight: 700;
  }
  ${media.wide} {
    position: sticky;
    top: calc(var(--header-height) + 32px);
  }
`;

interface PolicyMenuProps {
  title: string;
  policies: PolicyLink[];
  /** The path of the one that is shown. */
  current: string;
}

export function PolicyMenu({ title, policies, current }: PolicyMenuProps): ReactNode {
  return (
    <Menu aria-label={title}>
      <Eyebrow>{title}</Eyebrow>
      {policies.map((policy) => (
        <a key={policy.path} href={policy.path} aria-current={policy.path === current ? 'page' : undefined}>
          {policy.title}
        </a>
      ))}
    </Menu>
  );
}
