import { ButtonLink, fillWords, Icon, useWords } from '@parkota/kit';
import { ArrowLeft, ArrowRight } from 'lucide';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { LIST_WORDS } from './words';

const Row = styled.nav`
  display: grid;
  grid-template-columns: 1fr auto 1fr;
  align-items: center;
  gap: 8px;
  a {
    padding-inline: clamp(10px, 2vw, 22px);
  }
  [rel='prev'] {
    justify-self: start;
  }
  p {
    grid-column: 2;
    color: var(--soft);
    font-size: 15px;
  }
  [rel='next'] {
    justify-self: end;
  }
`;

/** An address with those of its parameters that say something. */
export function listAddress(path: string, query: Record<string, string>, page = 1): string {
  const given = Object.entries({ ...query, page: page > 1 ? String(page) : '' }).filter(([, value]) => value);
  return given.length > 0 ? `${path}?${new URLSearchParams(given).toString()}` : path;
}

interface PagerProps {
  page: number;
  pageCount: number;
  addressOf: (page: number) => string;
}

export function Pager({ page, pageCount, addressOf }: PagerProps): ReactNode {
  const words = useWords(LIST_WORDS);
  if (pageCount < 2 || page > pageCount) return null;
  return (
    <Row aria-label={words.pages}>
      {page > 1 && (
        <ButtonLink $look="outline" rel="prev" href={addressOf(page - 1)}>
          <Icon icon={ArrowLeft} size={18} /> {words.previous}
        </ButtonLink>
      )}
      <p>{fillWords(words.position, { page, pageCount })}</p>
      {page < pageCount && (
        <ButtonLink $look="outline" rel="next" href={addressOf(page + 1)}>
          {words.next} <Icon icon={ArrowRight} size={18} />
        </ButtonLink>
      )}
    </Row>
  );
}
