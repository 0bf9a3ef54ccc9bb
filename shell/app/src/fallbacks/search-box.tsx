import { Button, usePath, useWords } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { FALLBACK_WORDS, LAYOUT_WORDS } from '../words';

const Form = styled.form`
  display: flex;
  flex: 1 1 280px;
  gap: 8px;
  min-width: 0;
  max-width: 440px;
  input {
    flex: 1;
    min-width: 0;
    padding: 8px 14px;
    border: 0;
    border-radius: var(--radius-control);
    background: #fff;
    color: var(--ink);
  }
`;

export function SearchBox(): ReactNode {
  const path = usePath('/search');
  const [{ searchSite }, { search }] = [useWords(LAYOUT_WORDS), useWords(FALLBACK_WORDS)];
  return (
    path && (
      <Form role="search" action={path}>
        <input type="search" name="q" maxLength={200} aria-label={searchSite} placeholder={searchSite} />
        <Button type="submit">{search}</Button>
      </Form>
    )
  );
}
