import { Band, BandHeader, media, Split } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { Onward } from '../parts/links';
import type { Company } from './fields.server';

const Line = styled.li`
  display: grid;
  gap: 8px 32px;
  padding-block: 24px 12px;
  border-top: 1px solid var(--line);
  h3 {
    font-size: 26px;
  }
  p {
    color: var(--soft);
    font-size: 17px;
  }
  ${media.medium} {
    grid-template-columns: 240px minmax(0, 1fr);
  }
`;

export function LinesOfWork({ words }: { words: Company['work'] }): ReactNode {
  if (words.lines.length === 0) return null;
  return (
    <Band>
      <Split $columns="1fr 2fr">
        <BandHeader {...words} />
        <ul>
          {words.lines.map(({ title, text, ...link }) => (
            <Line key={title}>
              <h3>{title}</h3>
              <div>
                <p>{text}</p>
                <Onward link={link} />
              </div>
            </Line>
          ))}
        </ul>
      </Split>
    </Band>
  );
}
