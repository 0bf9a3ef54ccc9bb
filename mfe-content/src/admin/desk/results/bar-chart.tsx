import type { ReactNode } from 'react';
import styled from 'styled-components';
import { formatNumber } from '../../shared/ui/words';
import { ENQUIRY_COLOUR } from './figure';

const MOST_BARS = 8;

const Row = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 2px 12px;
  font-size: 14px;
  & + & {
    margin-top: 10px;
  }
  > :first-child {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  svg {
    grid-column: 1 / -1;
    width: 100%;
    height: 10px;
    border-radius: 5px;
    background: var(--sand);
  }
`;

export interface Bar {
  label: string;
  value: number;
  colour?: string;
}

export function BarChart({ bars }: { bars: Bar[] }): ReactNode {
  const most = Math.max(1, ...bars.map(({ value }) => value));
  const width = (value: number): string => `${(value / most) * 100}%`;
  return bars.slice(0, MOST_BARS).map(({ label, value, colour = ENQUIRY_COLOUR }, index) => (
    <Row key={index}>
      <span>{label}</span>
      <b>{formatNumber(value)}</b>
      <svg>
        <rect width={width(value)} height="10" rx="5" style={{ fill: colour }} />
      </svg>
    </Row>
  ));
}
