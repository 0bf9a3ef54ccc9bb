import { diffWords } from 'diff';
import { useMemo, type ReactNode } from 'react';
import styled from 'styled-components';

/** Past this many changed words, the two are shown whole. */
const MOST_CHANGES = 400;

const Box = styled.div`
  max-height: 50vh;
  padding: 9px 12px;
  overflow-y: auto;
  border-radius: var(--radius-control);
  background: var(--sand);
  line-height: 1.5;
  white-space: pre-wrap;
  overflow-wrap: anywhere;
  del {
    color: #a1231a;
  }
  ins {
    background: #fde7b8;
    font-weight: 600;
    text-decoration: none;
  }
  del + ins {
    margin-left: 0.3em;
  }
`;

/** With `was`, it marks what has been taken out and put in since. */
export function EnglishText({ english, was }: { english: string; was?: string }): ReactNode {
  const words = useMemo(() => {
    if (was === undefined) return english;
    const parts = diffWords(was, english, { maxEditLength: MOST_CHANGES }) ?? [
      { value: was, added: false, removed: true },
      { value: english, added: true, removed: false },
    ];
    return parts.map(({ value, added, removed }, at) => {
      if (added) return <ins key={at}>{value}</ins>;
      return removed ? <del key={at}>{value}</del> : value;
    });
  }, [english, was]);
  // A long one scrolls, which a keyboard must reach.
  return <Box tabIndex={english.length > 300 ? 0 : undefined}>{words}</Box>;
}
