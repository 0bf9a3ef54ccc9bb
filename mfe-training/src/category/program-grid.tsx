import { Card, media } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { LabNote } from '../parts/lab-note';
import type { Category } from './fields.server';

/** The last row's cards stretch, so that no number of programs leaves a hole. */
const Cards = styled.ul<{ $columns: number }>`
  display: flex;
  flex-wrap: wrap;
  gap: clamp(16px, 2vw, 24px);
  > li {
    flex: 1 1 300px;
  }
  ${media.wide} {
    > li {
      flex-basis: calc(100% / ${({ $columns }) => $columns} - 24px);
    }
  }
`;

const ProgramCard = styled(Card)`
  gap: 12px;
  background: var(--sand);
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    margin-bottom: auto;
    padding: 0 0 6px 18px;
    font-size: 15px;
    line-height: 1.45;
    list-style: disc;
  }
  li::marker {
    color: var(--accent);
  }
`;

export function ProgramGrid({ programs, labels }: Category): ReactNode {
  return (
    <Cards $columns={programs.length === 4 ? 2 : 3}>
      {programs.map(({ title, text, topics, lab }, index) => (
        <ProgramCard as="li" key={index}>
          <h3>{title}</h3>
          {text && <p>{text}</p>}
          <ul>
            {topics.map((topic) => (
              <li key={topic}>{topic}</li>
            ))}
          </ul>
          <LabNote label={labels.lab}>{lab}</LabNote>
        </ProgramCard>
      ))}
    </Cards>
  );
}
