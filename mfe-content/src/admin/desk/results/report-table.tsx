import { Actions, Stack } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import styled from 'styled-components';
import { Aside, TextButton } from '../../shared/ui/parts';
import { formatNumber } from '../../shared/ui/words';
import { Empty } from '../../shared/ui/states';
import { DownloadButton } from './download-button';
import { Fold } from './fold';

const FIRST_ROWS = 8;

const Head = styled(Actions)`
  justify-content: space-between;
  margin-bottom: -12px;
  && h2 {
    font-size: 20px;
  }
`;

const Table = styled.table`
  width: 100%;
  border: 1px solid var(--line);
  border-radius: var(--radius-card);
  border-spacing: 0;
  background: #fff;
  font-size: 15px;
  font-variant-numeric: tabular-nums;
  line-height: 1.35;
  th {
    text-align: start;
  }
  tbody th {
    font-weight: 600;
    overflow-wrap: anywhere;
  }
  small {
    color: var(--soft);
    font-size: 13px;
  }
  a {
    display: inline-block;
    min-width: 44px;
    margin-block: -12px;
    padding-block: 12px;
    color: var(--accent);
    font-weight: 600;
  }
  /* On a narrow screen each row is a card, with its figures in columns under their names. */
  @media (max-width: 1099px) {
    thead {
      display: none;
    }
    tr {
      display: flex;
      flex-wrap: wrap;
      gap: 10px 8px;
      padding: 14px 16px;
    }
    tr + tr {
      border-top: 1px solid var(--line);
    }
    th {
      width: 100%;
    }
    td {
      min-width: 92px;
    }
    td:empty {
      display: none;
    }
    td::before {
      content: attr(data-label);
      display: block;
      color: var(--soft);
      font-size: 13px;
    }
  }
  @media (min-width: 1100px) {
    th,
    td {
      padding: 12px 14px;
    }
    thead th {
      color: var(--soft);
      font-size: 13px;
    }
    tr > :not(:first-child) {
      text-align: end;
    }
    td {
      white-space: nowrap;
    }
    tbody tr > * {
      border-top: 1px solid var(--line);
    }
  }
`;

export interface Column<Row> {
  label: string;
  /** As it is downloaded. Null where there is no such figure. */
  value: (row: Row) => number | null;
  /** Said after the label in a download, where the figures are bare. */
  unit?: string;
  format?: (value: number) => string;
  /** Said in place of a null. */
  without?: (row: Row) => string | false;
  link?: (row: Row) => string | false;
}

interface ReportTableProps<Row> {
  title: string;
  note: ReactNode;
  /** The heading of the first column. */
  what: string;
  nameOf: (row: Row) => string;
  columns: Column<Row>[];
  rows: Row[];
}

function cellOf<Row>(row: Row, { value, format = formatNumber, without, link }: Column<Row>): ReactNode {
  const figure = value(row);
  const reason = figure === null && without?.(row);
  if (figure === null) return reason && <small>{reason}</small>;
  const href = figure > 0 && link?.(row);
  return href ? <a href={href}>{format(figure)}</a> : format(figure);
}

export function ReportTable<Row>({
  title,
  note,
  what,
  nameOf,
  columns,
  rows,
}: ReportTableProps<Row>): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const sheet = [
    [what, ...columns.map(({ label, unit }) => (unit ? `${label} (${unit})` : label))],
    ...rows.map((row) => [nameOf(row), ...columns.map(({ value }) => value(row))]),
  ];
  return (
    <Fold title={title}>
      <Stack as="section" $gap={12} aria-label={title}>
        <Head>
          <h2>{title}</h2>
          {rows.length > 0 && <DownloadButton title={title} rows={sheet} />}
        </Head>
        <Aside>{note}</Aside>
        {rows.length === 0 ? (
          <Empty>Nothing in these days.</Empty>
        ) : (
          <Table aria-label={title}>
            <thead>
              <tr>
                {[what, ...columns.map(({ label }) => label)].map((label) => (
                  <th key={label} scope="col">
                    {label}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.slice(0, showsAll ? undefined : FIRST_ROWS).map((row, place) => (
                <tr key={place}>
                  <th scope="row">{nameOf(row)}</th>
                  {columns.map((column) => (
                    <td key={column.label} data-label={column.label}>
                      {cellOf(row, column)}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </Table>
        )}
        {rows.length > FIRST_ROWS && (
          <TextButton aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? 'Show fewer' : `Show all ${formatNumber(rows.length)}`}
          </TextButton>
        )}
      </Stack>
    </Fold>
  );
}
