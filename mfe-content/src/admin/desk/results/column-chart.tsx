import type { ReactNode } from 'react';
import styled from 'styled-components';
import { formatNumber } from '../../shared/ui/words';
import type { Bar } from './bar-chart';
import { ENQUIRY_COLOUR, WON_COLOUR } from './figure';

const Plot = styled.div`
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 6px 8px;
  padding-top: 8px;
  color: var(--soft);
  font-size: 12px;
  line-height: 16px;
  svg {
    width: 100%;
    height: clamp(150px, 18vw, 220px);
    overflow: visible;
  }
  line {
    stroke: var(--line);
  }
  g:hover {
    opacity: 0.75;
  }
`;

const Scale = styled.div`
  display: grid;
  align-content: space-between;
  margin-block: -8px;
  text-align: end;
`;

const Labels = styled.div`
  display: flex;
  grid-column: 2;
  justify-content: space-between;
  > :only-child {
    margin: auto;
  }
`;

/** The top of the scale: a round number whose half is a whole one. */
function scaleFor(most: number): number {
  const unit = 10 ** Math.floor(Math.log10(Math.max(1, most / 2)));
  return Math.max(1, Math.ceil(most / 2 / unit)) * unit * 2;
}

export function ColumnChart({ columns }: { columns: (Bar & { won: number })[] }): ReactNode {
  const top = scaleFor(Math.max(...columns.map(({ value }) => value)));
  const slot = 100 / columns.length;
  const width = Math.min(slot * 0.72, 10);
  const last = columns.length - 1;
  const labelled = new Set(last < 6 ? [0, last] : [0, Math.round(last / 2), last]);

  function column(index: number, value: number, fill: string): ReactNode {
    const height = (value / top) * 100;
    const x = slot * (index + 0.5) - width / 2;
    return (
      <rect
        x={`${x}%`}
        y={`${100 - height}%`}
        width={`${width}%`}
        height={`${height}%`}
        rx="2"
        style={{ fill }}
      />
    );
  }

  return (
    <Plot>
      <Scale>
        {[top, top / 2, 0].map((value) => (
          <span key={value}>{formatNumber(value)}</span>
        ))}
      </Scale>
      <svg>
        {['0%', '50%', '100%'].map((y) => (
          <line key={y} x2="100%" y1={y} y2={y} />
        ))}
        {columns.map(({ label, value, won }, index) => (
          <g key={label}>
            <title>{`${label}: ${formatNumber(value)}, ${formatNumber(won)} won`}</title>
            {column(index, value, ENQUIRY_COLOUR)}
            {column(index, won, WON_COLOUR)}
          </g>
        ))}
      </svg>
      <Labels>
        {[...labelled].map((index) => (
          <span key={index}>{columns[index]?.label}</span>
        ))}
      </Labels>
    </Plot>
  );
}
