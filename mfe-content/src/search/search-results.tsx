import type { SearchAnswer } from '@parkota/api-contract';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { ItemDate } from '../items/item-date';

const List = styled.ol`
  li {
    position: relative;
    display: grid;
    gap: 4px;
    padding-block: 20px;
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
  h2 {
    font-size: clamp(21px, 2vw, 24px);
  }
  a {
    color: inherit;
    text-decoration: none;
  }
  a::after {
    content: '';
    position: absolute;
    inset: 0;
  }
  a:hover {
    color: var(--accent);
    text-decoration: underline;
  }
  p {
    color: var(--soft);
  }
  small {
    order: -1;
    color: var(--accent);
    font-size: 14px;
    font-weight: 600;
  }
`;

export function SearchResults({ items }: Pick<SearchAnswer, 'items'>): ReactNode {
  return (
    <List aria-label="Results">
      {items.map(({ label, title, path, summary, publishAt }) => (
        <li key={path}>
          <h2>
            <a href={path}>{title}</a>
          </h2>
          <small>
            {label}
            {publishAt && (
              <>
                {' · '}
                <ItemDate moment={publishAt} />
              </>
            )}
          </small>
          {summary && <p>{summary}</p>}
        </li>
      ))}
    </List>
  );
}
