import { useWords, usePath } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { POST_WORDS } from './words';

const List = styled.ul`
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
  a {
    display: flex;
    align-items: center;
    min-height: 44px;
    padding: 4px 16px;
    border-radius: 22px;
    background: var(--dune);
    color: var(--text);
    font-size: 15px;
    text-decoration: none;
    overflow-wrap: anywhere;
  }
  a:hover {
    text-decoration: underline;
  }
`;

export function PostTags({ tags }: { tags: string[] }): ReactNode {
  const blog = usePath('/blog') ?? '/blog';
  const words = useWords(POST_WORDS);
  if (tags.length === 0) return null;
  return (
    <List aria-label={words.tags}>
      {tags.map((tag) => (
        <li key={tag}>
          <a rel="tag" href={`${blog}?${new URLSearchParams({ tag }).toString()}#list`}>
            {tag}
          </a>
        </li>
      ))}
    </List>
  );
}
