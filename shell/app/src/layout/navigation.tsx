import { Icon, useWords } from '@parkota/kit';
import { ChevronDown } from 'lucide';
import type { ReactNode } from 'react';
import styled, { css } from 'styled-components';
import { LAYOUT_WORDS } from '../words';
import { useFrame, useFrameLanguage } from './frame';
import { below, from } from './header-widths';
import { MenuLinks } from './menu-links';

/** Behind the menu's button. */
const folded = css`
  display: none;
  position: absolute;
  inset: 100% 0 auto;
  max-height: calc(100vh - 170px);
  max-height: calc(100dvh - 170px);
  padding: 0 var(--gutter) 8px;
  overflow-y: auto;
  background: var(--sand);
  box-shadow: var(--shadow);
  details[open] + & {
    display: block;
  }
  > div {
    border-top: 1px solid var(--line);
  }
  details + ul {
    padding: 0 16px 8px;
  }
  ul:only-child {
    padding-block: 4px;
    font-weight: 600;
  }
`;

const Nav = styled.nav<{ $unfoldsAt: number }>`
  summary {
    display: flex;
    justify-content: space-between;
    align-items: center;
    gap: 6px;
    min-height: 52px;
    font-weight: 600;
  }
  details[open] svg {
    transform: rotate(180deg);
  }
  details + ul {
    display: none;
    max-height: 24rem;
    overflow-y: auto;
  }
  details[open] + ul {
    display: block;
  }

  ${({ $unfoldsAt }) => below($unfoldsAt)} {
    ${folded}
  }

  ${({ $unfoldsAt }) => from($unfoldsAt)} {
    display: flex;
    > div {
      position: relative;
    }
    summary {
      height: var(--header-height);
      padding: 0 clamp(8px, 1.1vw, 16px);
      font-weight: 500;
      white-space: nowrap;
    }
    summary:hover {
      color: var(--accent);
    }
    details + ul {
      position: absolute;
      top: calc(100% - 8px);
      left: 50%;
      width: max-content;
      max-width: 360px;
      min-width: 200px;
      padding: 10px 20px;
      border: 1px solid var(--line);
      border-radius: var(--radius-card);
      background: #fff;
      box-shadow: var(--shadow);
      transform: translateX(-50%);
    }
    @media (hover: hover) {
      > div:hover:not([data-dismissed]) > ul {
        display: block;
      }
      &:has(> div:hover:not([data-dismissed])) > div:not(:hover) > ul {
        display: none;
      }
    }
  }
`;

/** Native <details> of one name, so that one group is open at a time before any script has loaded. */
export function Navigation({
  id,
  unfoldsAt,
  children,
}: {
  id: string;
  unfoldsAt: number;
  children: ReactNode;
}): ReactNode {
  return (
    <Nav
      id={id}
      aria-label={useWords(LAYOUT_WORDS).mainMenu}
      lang={useFrameLanguage()}
      $unfoldsAt={unfoldsAt}
    >
      {useFrame().menu.map(({ label, links }, at) => (
        <div key={at}>
          <details name="site-menu" suppressHydrationWarning>
            <summary>
              {label}
              <Icon icon={ChevronDown} size={16} />
            </summary>
          </details>
          <MenuLinks links={links} />
        </div>
      ))}
      {children}
    </Nav>
  );
}
