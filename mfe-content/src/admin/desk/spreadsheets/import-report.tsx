import type { ImportReport, ImportRun } from '@parkota/api-contract';
import { formatRupees } from '@parkota/api-contract/rules/rupees';
import { Actions, Button, formatDate, Notice, Stack, useSite } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import styled from 'styled-components';
import { useRead } from '../../shared/api/queries';
import { useAction } from '../../shared/api/use-action';
import { formatNumber } from '../../shared/ui/words';
import { Table } from '../../shared/ui/table';

const REJECTED_AT_A_TIME = 10;

const Figures = styled.dl`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(104px, 1fr));
  gap: 8px;
  margin: 0;
  div {
    padding: 10px 14px;
    border-radius: var(--radius-control);
    background: var(--sand);
  }
  dt {
    color: var(--soft);
    font-size: 14px;
  }
  dd {
    margin: 0;
    font-size: 26px;
    font-weight: 700;
    line-height: 1.2;
  }
`;

const Lines = styled.ul`
  margin: 0;
  padding: 0;
  font-size: 15px;
  list-style: none;
  overflow-wrap: anywhere;
  li {
    padding: 6px 0;
    border-top: 1px solid var(--line);
  }
`;

export function Counts({
  added,
  merged,
  skipped,
  rejected,
}: Pick<ImportRun, 'added' | 'merged' | 'skipped' | 'rejected'>): ReactNode {
  const counts = { New: added, Merged: merged, 'Already here': skipped, Rejected: rejected };
  return (
    <Figures>
      {Object.entries(counts).map(([label, count]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{formatNumber(count)}</dd>
        </div>
      ))}
    </Figures>
  );
}

export function Notes({ notes }: Pick<ImportReport, 'notes'>): ReactNode {
  if (notes.length === 0) return null;
  return (
    <Lines aria-label="Notes">
      {notes.map((note) => (
        <li key={note}>{note}</li>
      ))}
    </Lines>
  );
}

export function Rejected({
  rejected,
  onDownload,
}: Pick<ImportReport, 'rejected'> & { onDownload: () => Promise<void> }): ReactNode {
  const [shown, setShown] = useState(REJECTED_AT_A_TIME);
  const { run, isBusy, error } = useAction();
  const mayExport = useRead('GET /api/desk/mine').data?.mayExport;
  if (rejected.length === 0) return null;
  return (
    <Stack $gap={8}>
      <h3>Rejected rows</h3>
      <p>
        The others can go in without them. Mend these in {mayExport ? 'the download' : 'your file'}, and
        import that.
      </p>
      <Lines>
        {rejected.slice(0, shown).map(({ row, message }) => (
          <li key={row}>
            <b>Row {row}:</b> {message}
          </li>
        ))}
      </Lines>
      {error && <Notice tone="error">{error.message}</Notice>}
      <Actions>
        {mayExport && (
          <Button $look="outline" disabled={isBusy} onClick={() => run(onDownload)}>
            Download rejected rows
          </Button>
        )}
        {rejected.length > shown && (
          <Button $look="quiet" onClick={() => setShown(shown * 5)}>
            Show more ({formatNumber(rejected.length - shown)} left)
          </Button>
        )}
      </Actions>
    </Stack>
  );
}

export function Sample({ sample }: Pick<ImportReport, 'sample'>): ReactNode {
  const { timeZone } = useSite();
  if (sample.length === 0) return null;
  return (
    <Stack $gap={8}>
      <h3>The first rows</h3>
      <Table aria-label="The first rows">
        <thead>
          <tr>
            <th>Name</th>
            <th>Phone and email</th>
            <th>Asked about</th>
            <th>Received</th>
          </tr>
        </thead>
        <tbody>
          {sample.map(({ row, name, phone, email, topic, createdAt, fees }) => (
            <tr key={row}>
              <th scope="row">{name}</th>
              <td>
                {phone}
                <small>{email}</small>
              </td>
              <td>
                {topic}
                {fees && (
                  <small>
                    {formatRupees(fees.fee)} agreed,{' '}
                    {fees.paid === undefined ? 'payments unknown' : `${formatRupees(fees.paid)} paid`}
                  </small>
                )}
              </td>
              <td data-label="Received">{createdAt ? formatDate(createdAt, timeZone) : 'Today'}</td>
            </tr>
          ))}
        </tbody>
      </Table>
    </Stack>
  );
}
