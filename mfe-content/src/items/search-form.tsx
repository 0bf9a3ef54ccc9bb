import { ITEM_LIMITS } from '@parkota/api-contract/rules/publishing';
import { Icon, IconButton, useWords } from '@parkota/kit';
import { Search } from 'lucide';
import { useEffect, useRef, type ReactNode } from 'react';
import styled from 'styled-components';
import { LIST_WORDS } from './words';

const Form = styled.form`
  display: flex;
  flex: 1 1 240px;
  min-width: 0;
  max-width: 440px;
  border: 1px solid #83879b;
  border-radius: var(--radius-control);
  background: #fff;
  input {
    flex: 1;
    min-width: 0;
    padding: 8px 14px;
    border: 0;
    border-radius: var(--radius-control);
    background: none;
    outline-offset: 0;
  }
`;

const SearchButton = styled(IconButton).attrs({ type: 'submit' })``;

interface SearchFormProps {
  label: string;
  /** The search that the page shows. */
  q: string;
  onSearch: (q: string) => void;
}

/** Without scripts it loads its own page with `?q=`. */
export function SearchForm({ label, q, onSearch }: SearchFormProps): ReactNode {
  const words = useWords(LIST_WORDS);
  const input = useRef<HTMLInputElement>(null);
  const shown = useRef(q);
  // Follows Back and Forward, but never wipes what was typed before the scripts arrived.
  useEffect(() => {
    if (input.current && shown.current !== q) input.current.value = q;
    shown.current = q;
  }, [q]);

  return (
    <Form
      role="search"
      onSubmit={(event) => {
        event.preventDefault();
        onSearch(input.current?.value.trim() ?? '');
      }}
    >
      <input
        ref={input}
        type="search"
        name="q"
        defaultValue={q}
        maxLength={ITEM_LIMITS.search}
        aria-label={label}
        placeholder={label}
      />
      <SearchButton aria-label={words.search}>
        <Icon icon={Search} />
      </SearchButton>
    </Form>
  );
}
