import { fillWords, media, useWords } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import type { Service } from './fields.server';
import { SERVICE_WORDS } from './words';

const Figure = styled.figure<{ $length: number }>`
  --tick: calc(100% / ${({ $length }) => $length});
  padding: clamp(16px, 2.4vw, 32px);
  border: 1px solid var(--line);
  border-radius: var(--radius-card);
  background: var(--night);
  font-size: 14px;
  li {
    margin-top: 14px;
  }
  li p {
    display: flex;
    justify-content: space-between;
    gap: 12px;
    margin-bottom: 4px;
  }
  li span {
    flex: none;
    color: var(--soft);
  }
  figcaption {
    margin-top: 20px;
    color: var(--soft);
  }
  ${media.wide} {
    position: sticky;
    top: calc(var(--header-height) + 24px);
  }
`;

const Axis = styled.div`
  display: flex;
  padding-bottom: 8px;
  border-bottom: 1px solid var(--line);
  color: var(--soft);
  text-align: center;
  span {
    width: var(--tick);
  }
`;

const Track = styled.div`
  display: grid;
  grid-auto-columns: var(--tick);
  border-right: 1px solid var(--line);
  background: linear-gradient(90deg, var(--line) 1px, #ffffff0a 0) 0 0 / var(--tick);
  div {
    height: 22px;
    border-radius: 4px 11px 11px 4px;
    background: var(--blush);
  }
  li:last-child & div {
    background: var(--marigold);
  }
`;

type ChartProps = Omit<Service['method'], 'title'> & { note: string };

/** Shows how long the phases are against each other, and which of them overlap. */
export function PhaseChart({ unit, phases, note }: ChartProps): ReactNode {
  const words = useWords(SERVICE_WORDS);
  // A draft is not yet held to the limits of its fields.
  const length = Math.min(Math.max(...phases.flatMap(({ from, to }) => [from, to])), 12);
  return (
    <Figure $length={length}>
      <Axis aria-hidden>
        {Array.from({ length }, (_, index) => (
          <span key={index}>{index + 1}</span>
        ))}
      </Axis>
      <ol>
        {phases.map(({ title, from, to }, index) => (
          <li key={index}>
            <p>
              <b>{title}</b>{' '}
              <span>
                {fillWords(from >= to ? words[unit] : words[`${unit}s`], { first: from, last: to })}
              </span>
            </p>
            <Track>
              <div style={{ gridColumn: `${from} / ${Math.max(from, to) + 1}` }} />
            </Track>
          </li>
        ))}
      </ol>
      <figcaption>
        {words[`${unit}Scale`]} {note}
      </figcaption>
    </Figure>
  );
}
