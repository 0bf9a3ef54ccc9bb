import type { SearchAnswer } from '@parkota/api-contract';
import type { Language } from '@parkota/contract';
import { useWords } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { ItemDate } from '../items/item-date';
import { RESULT_LABELS, SEARCH_WORDS } from './words';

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

/** One list may hold results in both languages. */
const languageOf = (text: string): Language => (/[\u0900-\u097F]/.test(text) ? 'hi' : 'en');

export function SearchResults({ items }: Pick<SearchAnswer, 'items'>): ReactNode {
  const [{ results }, labels] = [useWords(SEARCH_WORDS), useWords(RESULT_LABELS)];
  return (
    <List aria-label={results}>
      {items.map(({ label, title, path, summary, publishAt }) => (
        <li key={path}>
          <h2 lang={languageOf(title)}>
            <a href={path}>{title}</a>
          </h2>
          <small>
            {labels[label] ?? label}
            {publishAt && (
              <>
                {' · '}
                <ItemDate moment={publishAt} />
              </>
            )}
          </small>
          {summary && <p lang={languageOf(summary)}>{summary}</p>}
        </li>
      ))}
    </List>
  );
}
