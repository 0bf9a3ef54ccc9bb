import { Icon } from '@parkota/kit';
import { Search } from 'lucide';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import styled from 'styled-components';

const PAUSE_MS = 250;

const Box = styled.div`
  position: relative;
  flex: 1;
  min-width: 0;
  svg {
    position: absolute;
    inset: 12px auto auto 12px;
    color: var(--soft);
    pointer-events: none;
  }
  input {
    width: 100%;
    height: 44px;
    padding: 0 8px 0 40px;
    border: 1px solid #83879b;
    border-radius: var(--radius-control);
    background: #fff;
    outline-offset: 0;
    outline-width: 2px;
  }
`;

interface SearchBoxProps {
  label: string;
  placeholder?: string;
  words: string;
  /** Called when the typing pauses. */
  onSearch: (words: string) => void;
}

export function SearchBox({
  label,
  placeholder = 'Name, phone or email',
  words,
  onSearch,
}: SearchBoxProps): ReactNode {
  const [typed, setTyped] = useState(words);
  const [sent, setSent] = useState(words);
  const [seen, setSeen] = useState(words);
  // Words that changed by other means, such as the Back button, replace what is typed. Our own echo must not.
  if (words !== seen) {
    setSeen(words);
    setSent(words);
    if (words !== sent) setTyped(words);
  }

  const search = useEffectEvent(() => {
    if (typed.trim() === sent) return;
    setSent(typed.trim());
    onSearch(typed.trim());
  });
  useEffect(() => {
    const timer = setTimeout(() => search(), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  return (
    <Box>
      <Icon icon={Search} />
      <input
        type="search"
        aria-label={label}
        placeholder={placeholder}
        maxLength={200}
        autoComplete="off"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
    </Box>
  );
}
