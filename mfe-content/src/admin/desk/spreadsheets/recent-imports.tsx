import type { ImportRun } from '@parkota/api-contract';
import { IMPORT_LIMITS } from '@parkota/api-contract/rules/spreadsheets';
import { Actions, Button, Notice, Stack } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import styled from 'styled-components';
import { call } from '../../shared/api/call';
import { download } from '../../shared/api/download';
import { useRead } from '../../shared/api/queries';
import { useAction } from '../../shared/api/use-action';
import { counted, formatNumber } from '../../shared/ui/words';
import { Moment } from '../../shared/ui/moment';
import { Folded } from './folded';
import { Counts, Notes } from './import-report';

const Entry = styled(Stack).attrs({ as: 'article', $gap: 12 })`
  padding: 16px;
  border: 1px solid var(--line);
  border-radius: var(--radius-card);
  overflow-wrap: anywhere;
  h4 {
    margin: 0;
    font-size: 17px;
  }
  header small {
    color: var(--soft);
    font-size: 14px;
  }
  progress {
    width: 100%;
    accent-color: var(--sandstone);
  }
`;

export const isUnderWay = ({ state }: ImportRun): boolean => state === 'running' || state === 'undoing';

function stateInWords({
  state,
  isStuck,
  rows,
  rowsDone,
  added,
  merged,
  removed,
  leadsKept,
}: ImportRun): string {
  const progress = `${formatNumber(rowsDone)} of ${counted(rows, 'row')}`;
  if (isStuck)
    return `${state === 'running' ? `It failed after ${progress}` : 'The undo failed part of the way'}. The owner can see the cause under Failed work. Other imports are not held up.`;
  if (state === 'running') return `${progress} done. You can close this page: the import goes on.`;
  if (state === 'done' || state === 'cancelled') {
    const imported =
      state === 'done'
        ? `Imported ${counted(added + merged, 'row')}.`
        : `Cancelled after ${progress}. Import the file again to bring in the rest.`;
    return removed > 0
      ? `${imported} An undo was cancelled after removing ${counted(removed, 'enquiry', 'enquiries')}.`
      : imported;
  }
  const gone = `${counted(removed, 'enquiry', 'enquiries')} removed`;
  if (state === 'undoing') return `Undoing: ${gone} so far.`;
  return `Undone: ${gone}.${leadsKept > 0 ? ` ${counted(leadsKept, 'lead')} stayed, because of work, an enquiry or another import since.` : ''}`;
}

function RecentImport({ done }: { done: ImportRun }): ReactNode {
  const { id, fileName, author, createdAt, state, notes } = done;
  const { run, isBusy, error } = useAction();
  const mayExport = useRead('GET /api/desk/mine').data?.mayExport;
  const [isAsking, setIsAsking] = useState(false);
  const hasEnded = state === 'done' || state === 'cancelled';
  return (
    <Entry aria-label={fileName}>
      <header>
        <h4>{fileName || 'A file without a name'}</h4>
        <small>
          <Moment at={createdAt} />, by {author}
        </small>
      </header>
      {isUnderWay(done) && (
        <progress
          aria-label="Progress"
          max={done.rows}
          value={state === 'running' ? done.rowsDone : done.removed}
        />
      )}
      <p role="status">{stateInWords(done)}</p>
      {hasEnded && <Counts {...done} />}
      {hasEnded && notes.length > 0 && (
        <Folded title={counted(notes.length, 'note')}>
          <Notes notes={notes} />
        </Folded>
      )}
      {error && <Notice tone="error">{error.message}</Notice>}
      {isUnderWay(done) && (
        <Actions>
          <Button
            $look="outline"
            disabled={isBusy}
            onClick={() => run(() => call('POST /api/imports/{id}/cancel', { params: { id } }))}
          >
            {state === 'running' ? 'Cancel the import' : 'Cancel the undo'}
          </Button>
        </Actions>
      )}
      {hasEnded && isAsking && (
        <Notice tone="info">
          The leads that this file began are deleted, and those that it changed are put back. A lead that
          someone has worked on since, that has enquired since, or that a later file lists too, stays as it
          is.
        </Notice>
      )}
      {hasEnded && (
        <Actions>
          {isAsking ? (
            <>
              <Button
                disabled={isBusy}
                onClick={() => run(() => call('POST /api/imports/{id}/undo', { params: { id } }))}
              >
                Undo the import
              </Button>
              <Button $look="outline" onClick={() => setIsAsking(false)}>
                Keep it
              </Button>
            </>
          ) : (
            <>
              {done.hasRejectedFile && mayExport && (
                <Button
                  $look="outline"
                  disabled={isBusy}
                  onClick={() => run(() => download('GET /api/imports/{id}/rejected', { params: { id } }))}
                >
                  Download rejected rows
                </Button>
              )}
              <Button $look="quiet" onClick={() => setIsAsking(true)}>
                Undo...
              </Button>
            </>
          )}
        </Actions>
      )}
    </Entry>
  );
}

export function RecentImports({ imports }: { imports: ImportRun[] }): ReactNode {
  if (imports.length === 0) return null;
  return (
    <Stack $gap={12}>
      <h3>Imports of the last {IMPORT_LIMITS.keptDays} days</h3>
      {imports.map((done) => (
        <RecentImport key={done.id} done={done} />
      ))}
    </Stack>
  );
}
