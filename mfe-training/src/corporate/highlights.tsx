import { Column, media, SampleTag, useSite, useWords } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import type { Corporate } from './kind.server';
import { CORPORATE_WORDS } from './words';

const Strip = styled.div`
  padding-block: 28px;
  border-bottom: 1px solid var(--line);
  background: #fff;
  ul {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 20px 12px;
    color: var(--soft);
    font-size: 15px;
    line-height: 1.4;
    overflow-wrap: anywhere;
  }
  b {
    display: block;
    margin-bottom: 4px;
    color: var(--text);
    font: 700 clamp(18px, 2vw, 26px) / 1.15 var(--font-heading);
  }
  ${media.wide} {
    ul {
      display: flex;
      justify-content: space-between;
    }
  }
`;

export function Highlights({ rating: words, highlights, samples }: Corporate): ReactNode {
  const fixed = useWords(CORPORATE_WORDS);
  const site = useSite();
  const { rating } = site.figures;
  if (!rating && highlights.length === 0) return null;
  return (
    <Strip>
      <Column>
        <ul aria-label={fixed.highlights}>
          {rating && (
            <li>
              <b>{`${rating} ${words.title}`}</b> {words.text}{' '}
              <SampleTag sample={site.sampleRows.includes('figures.rating')} />
            </li>
          )}
          {highlights.map(({ title, text }, index) => (
            <li key={index}>
              <b>{title}</b> {text} <SampleTag sample={samples.includes('highlights') && /\d/.test(title)} />
            </li>
          ))}
        </ul>
      </Column>
    </Strip>
  );
}
