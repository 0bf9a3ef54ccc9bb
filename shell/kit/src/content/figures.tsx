import type { ReactNode } from 'react';
import styled from 'styled-components';
import { SampleTag } from '../parts/tag';
import { useSite } from '../site';
import { media } from '../tokens';
import { useWords } from '../words/words';
import { FIGURE_WORDS } from './words';

const List = styled.ul`
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 20px 24px;
  overflow-wrap: anywhere;
  color: var(--soft);
  b {
    display: block;
    color: var(--text);
    font: 700 clamp(32px, 3.2vw, 44px) / 1.1 var(--font-heading);
    letter-spacing: -0.03em;
  }
  + p {
    margin-top: 12px;
    color: var(--soft);
    font-size: 14px;
  }
  ${media.medium} {
    display: flex;
    justify-content: space-between;
  }
  ${media.wide} {
    b {
      display: inline;
      margin-right: 4px;
    }
  }
`;

/** The social-proof figures of the settings, with the owner's note on what they rest on. */
export function Figures({ labels }: { labels?: typeof FIGURE_WORDS.words }): ReactNode {
  const words = useWords(FIGURE_WORDS);
  const { figures, sampleRows } = useSite();
  const given = (['students', 'clients', 'placement', 'labs'] as const).filter((name) => figures[name]);
  if (given.length === 0) return null;
  return (
    <>
      <List>
        {given.map((name) => (
          <li key={name}>
            <b>{figures[name]}</b> {(labels ?? words)[name]}{' '}
            <SampleTag sample={sampleRows.includes(`figures.${name}`)} />
          </li>
        ))}
      </List>
      {figures.note && <p>{figures.note}</p>}
    </>
  );
}
