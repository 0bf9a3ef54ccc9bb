import { Card } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { formatNumber } from '../../shared/ui/words';
import { DownloadButton } from './download-button';
import { Fold } from './fold';

export const ENQUIRY_COLOUR = 'var(--clay)';
export const WON_COLOUR = 'var(--teal)';

const Frame = styled(Card)`
  --pad: clamp(16px, 2vw, 24px);
  align-items: stretch;
  gap: 12px;
  padding-bottom: 8px;
  && h2 {
    font-size: 20px;
  }
  > p {
    margin-top: -8px;
    font-size: 14px;
    line-height: 1.45;
  }
  > p:last-child {
    margin: 0 0 12px;
  }
  details {
    margin-top: auto;
    overflow-x: auto;
  }
  summary {
    width: fit-content;
    padding-block: 11px;
    color: var(--accent);
    font-size: 14px;
    font-weight: 600;
  }
  table {
    width: 100%;
    margin-bottom: 8px;
    border-collapse: collapse;
    font-size: 14px;
    line-height: 1.35;
    font-variant-numeric: tabular-nums;
  }
  th,
  td {
    padding: 8px 0 8px 8px;
    border-top: 1px solid var(--line);
    text-align: end;
  }
  tr > :first-child {
    padding-left: 0;
    text-align: start;
    overflow-wrap: anywhere;
  }
  tbody th {
    font-weight: 400;
  }
`;

interface FigureProps {
  title: string;
  note?: ReactNode;
  /** The same numbers as the chart, for those who cannot see it and for those who want them exactly. */
  columns: string[];
  rows: [name: string, ...values: (string | number)[]][];
  /** Said in place of the chart when there are no rows. */
  empty?: string;
  children: ReactNode;
}

export function Figure({ title, note, columns, rows, empty, children }: FigureProps): ReactNode {
  return (
    <Fold title={title}>
      <Frame as="section" aria-label={title}>
        <h2>{title}</h2>
        {note && <p>{note}</p>}
        {rows.length === 0 ? (
          <p>{empty}</p>
        ) : (
          <>
            <div role="img" aria-label={`${title}, as a chart. Its table follows.`}>
              {children}
            </div>
            <details>
              <summary>As a table</summary>
              <table aria-label={title}>
                <thead>
                  <tr>
                    {columns.map((column) => (
                      <th key={column} scope="col">
                        {column}
                      </th>
                    ))}
                  </tr>
                </thead>
                <tbody>
                  {rows.map(([name, ...values], row) => (
                    <tr key={row}>
                      <th scope="row">{name}</th>
                      {values.map((value, column) => (
                        <td key={column}>{typeof value === 'number' ? formatNumber(value) : value}</td>
                      ))}
                    </tr>
                  ))}
                </tbody>
              </table>
              <DownloadButton title={title} rows={[columns, ...rows]} />
            </details>
          </>
        )}
      </Frame>
    </Fold>
  );
}
