import { cutText, useSite } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { Hint } from '../form/notes';

/** Google cuts by width. These are about the lengths that fit. */
const SHOWN = { title: 60, description: 160 };

const Card = styled.figure`
  display: grid;
  align-content: start;
  gap: 4px;
  margin: 0;
  padding: 20px;
  border: 1px solid var(--line);
  border-radius: var(--radius-card);
  background: #fff;
  color: #4d5156;
  font-size: 14px;
  overflow-wrap: anywhere;
  b {
    color: #1a0dab;
    font-size: 20px;
    font-weight: 400;
    line-height: 1.3;
  }
  figcaption {
    margin-top: 12px;
  }
`;

export interface Listing {
  title: string;
  description: string;
}

export function SearchResult({ title, description, path }: Listing & { path: string }): ReactNode {
  const { name, url } = useSite();
  return (
    <Card aria-label="In search results">
      <p>
        {name}
        <br />
        <small>{[url, ...path.split('/').filter(Boolean)].join(' › ')}</small>
      </p>
      <b>{cutText(title, SHOWN.title)}</b>
      <p>{cutText(description, SHOWN.description)}</p>
      <figcaption>
        <Hint>How a search result will look. Google sometimes chooses other words from the page.</Hint>
      </figcaption>
    </Card>
  );
}
