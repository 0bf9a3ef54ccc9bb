import type { ImportChoices, ImportPreview } from '@parkota/api-contract';
import type { ApiError } from '@parkota/api-contract/client';
import { Actions, Button, Notice } from '@parkota/kit';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { call } from '../../shared/api/call';
import { download } from '../../shared/api/download';
import { queries } from '../../shared/api/queries';
import { useAction } from '../../shared/api/use-action';
import { counted } from '../../shared/ui/words';
import { Empty } from '../../shared/ui/states';
import { Conflicts } from './conflicts';
import { Columns, SheetAndDates, StatusWords } from './file-choices';
import { Counts, Notes, Rejected, Sample } from './import-report';
import { WholeFile } from './whole-file';

/** Someone who changes one column often changes the next, and a long list takes seconds to read. */
const DEBOUNCE_MS = 300;
const SAY_COLUMNS = 'Say below which column holds the names, and which the phones or emails.';

function formOf(file: File, choices: ImportChoices): FormData {
  const body = new FormData();
  body.set('choices', JSON.stringify(choices));
  body.set('file', file);
  return body;
}

/** Another sheet has other headings, and other headings have other columns. */
function withChange(changes: ImportChoices, change: ImportChoices): ImportChoices {
  const { columns: _columns, statuses: _statuses, headerRow: _headerRow, ...lasting } = changes;
  const isOtherList = 'sheet' in change || 'headerRow' in change;
  return { ...(isOtherList ? lasting : changes), ...change };
}

export function FilePreview({ file, onDone }: { file: File; onDone: () => void }): ReactNode {
  const { run, isBusy, error: failure } = useAction();
  const [changes, setChanges] = useState<ImportChoices>({});
  // The source and the counsellor change nothing that a preview shows.
  const { source: _source, assigneeId: _assigneeId, ...shown } = changes;
  const {
    data: preview,
    error,
    isFetching,
    refetch,
  } = useQuery<ImportPreview, ApiError>(
    {
      queryKey: ['import preview', file.lastModified, shown],
      async queryFn({ signal }) {
        if (Object.keys(shown).length > 0) await new Promise((resolve) => setTimeout(resolve, DEBOUNCE_MS));
        return call('POST /api/imports/preview', { body: formOf(file, shown), signal });
      },
      staleTime: 'static',
    },
    queries,
  );

  if (error) {
    return (
      <Notice tone="error">
        {error.message}{' '}
        {(error.status === 0 || error.status >= 500) && (
          <Button $look="quiet" onClick={() => void refetch()}>
            Try again
          </Button>
        )}
      </Notice>
    );
  }
  if (!preview) return <Empty role="status">Reading the file...</Empty>;

  const { report, question, isRemembered } = preview;
  const choices = { ...preview.choices, ...changes };
  const editing = {
    preview,
    choices,
    onChange: (change: ImportChoices) => setChanges(withChange(changes, change)),
  };
  const count = report ? report.added + report.merged : 0;
  return (
    <>
      <Notice tone={question ? 'error' : 'info'}>
        {question?.about === 'columns'
          ? SAY_COLUMNS
          : (question?.message ?? 'This is a preview. Nothing is stored yet.')}
        {isRemembered && ' What you chose last time for these headings is filled in.'}
      </Notice>
      <SheetAndDates {...editing} />
      {question?.about !== 'sheet' && (
        <div key={preview.choices.sheet}>
          <Columns {...editing} />
          <StatusWords {...editing} />
          <WholeFile {...editing} />
        </div>
      )}
      {report && (
        <>
          <Counts {...report} rejected={report.rejected.length} />
          <Conflicts {...editing} conflicts={report.conflicts} />
          <Notes notes={report.notes} />
          <Rejected
            rejected={report.rejected}
            onDownload={() => download('POST /api/imports/preview/rejected', { body: formOf(file, choices) })}
          />
          <Sample sample={report.sample} />
        </>
      )}
      {failure && <Notice tone="error">{failure.message}</Notice>}
      <Actions>
        {(count > 0 || isFetching) && (
          <Button
            disabled={isBusy || isFetching}
            onClick={() => run(() => call('POST /api/imports', { body: formOf(file, choices) }).then(onDone))}
          >
            {isBusy || isFetching ? 'Checking the file...' : `Import ${counted(count, 'row')}`}
          </Button>
        )}
        <Button $look="outline" disabled={isBusy} onClick={onDone}>
          Cancel
        </Button>
      </Actions>
    </>
  );
}
