import type { ReactNode } from 'react';
import styled from 'styled-components';
import { useWords } from '../words/words';
import { PART_WORDS } from './words';

export const Tag = styled.span`
  display: inline-block;
  padding: 2px 10px;
  border-radius: 999px;
  background: var(--dune);
  color: var(--ink);
  font:
    600 12px/20px system-ui,
    sans-serif;
  letter-spacing: 0;
  vertical-align: middle;
`;

/** Marks invented content until the owner has edited it. */
export function SampleTag({ sample }: { sample: boolean }): ReactNode {
  const words = useWords(PART_WORDS);
  return sample && <Tag>{words.sample}</Tag>;
}
