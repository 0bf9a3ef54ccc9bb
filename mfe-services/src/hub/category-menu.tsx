import { Icon, media, useWords } from '@parkota/kit';
import { ChevronDown } from 'lucide';
import { useRef, type KeyboardEvent, type MouseEvent, type ReactNode, type SyntheticEvent } from 'react';
import styled from 'styled-components';
import type { CategoryId } from '../categories';
import type { Category } from './load-hub';
import { HUB_WORDS } from './words';

/** The list stands after the `details`, not in it, so that a wide screen can show it while that is closed. */
const Menu = styled.nav`
  padding: 6px;
  border: 1px solid var(--line);
  border-radius: var(--radius-card);
  background: #fff;
  scroll-margin-bottom: calc(var(--dock-height) + 16px);
  summary,
  a {
    display: flex;
    align-items: center;
    gap: 12px;
    min-height: 52px;
    padding: 8px 12px;
    border-radius: var(--radius-control);
    color: inherit;
    font-weight: 600;
    line-height: 1.25;
    text-decoration: none;
  }
  summary {
    justify-content: space-between;
  }
  [open] svg {
    transform: rotate(180deg);
  }
  a svg {
    color: var(--accent);
  }
  a:hover {
    background: var(--sand);
  }
  a[aria-current] {
    --accent: var(--marigold);
    background: var(--ink);
    color: #fff;
  }
  ${media.belowWide} {
    details:not([open]) + ul {
      display: none;
    }
  }
  ${media.wide} {
    details {
      display: none;
    }
  }
`;

/** On a phone the list opens below the fold. */
function bringIntoView({ currentTarget }: SyntheticEvent<HTMLDetailsElement>): void {
  if (currentTarget.open) currentTarget.parentElement?.scrollIntoView({ block: 'nearest' });
}

interface CategoryMenuProps {
  label: string;
  categories: Category[];
  selected: CategoryId | undefined;
  onChoose: (id: CategoryId) => void;
}

/** A sidebar on a wide screen, and a menu behind a toggle on a narrow one. */
export function CategoryMenu({ label, categories, selected, onChoose }: CategoryMenuProps): ReactNode {
  const words = useWords(HUB_WORDS);
  const toggle = useRef<HTMLDetailsElement>(null);
  const close = (): void => toggle.current?.removeAttribute('open');

  function choose(event: MouseEvent, id: CategoryId): void {
    if (event.metaKey || event.ctrlKey || event.shiftKey) return;
    event.preventDefault();
    close();
    onChoose(id);
  }

  function closeOnEscape({ key }: KeyboardEvent): void {
    if (key !== 'Escape') return;
    close();
    toggle.current?.querySelector('summary')?.focus();
  }

  return (
    <Menu aria-label={words.categories} onKeyDown={closeOnEscape}>
      <details ref={toggle} onToggle={bringIntoView}>
        <summary>
          {label}
          <Icon icon={ChevronDown} />
        </summary>
      </details>
      <ul>
        {categories.map(({ id, icon, label: name }) => (
          <li key={id}>
            <a
              href={`#${id}`}
              aria-current={id === selected || undefined}
              onClick={(event) => choose(event, id)}
            >
              <Icon icon={icon} />
              {name}
            </a>
          </li>
        ))}
      </ul>
    </Menu>
  );
}
