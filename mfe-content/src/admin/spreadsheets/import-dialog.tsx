import type { ImportReport } from '@parkota/api-contract';
import type { Input } from '@parkota/api-contract/calls';
import { ApiError } from '@parkota/api-contract/client';
import { IMPORT_LIMITS, IMPORT_TOO_LARGE } from '@parkota/api-contract/rules/spreadsheets';
import { Actions, Button, Dialog, Notice, Stack, TextField } from '@parkota/kit';
import { useId, useState, type ReactNode, type SubmitEvent } from 'react';
import styled from 'styled-components';
import { call } from '../api/call';
import { useAction } from '../api/use-action';
import { inFigures, Report } from './import-report';

const Wide = styled(Dialog)`
  width: min(100% - 24px, 780px);
  input::file-selector-button {
    margin-right: 12px;
    padding: 6px 12px;
    border: 0;
    border-radius: 6px;
    background: var(--dune);
    color: var(--ink);
    font: inherit;
    font-weight: 600;
  }
`;

/** The file, and the answers to what the API asked about it. */
interface Upload {
  file: Blob;
  answers: Input<'POST /api/leads/import'>['query'];
}

function send({ file, answers }: Upload, dryRun: boolean): Promise<ImportReport> {
  const body = new FormData();
  body.set('file', file);
  return call('POST /api/leads/import', { query: { ...answers, dryRun: String(dryRun) }, body });
}

/** What a file left open, as a way to answer it. */
function Question({
  about,
  onAnswer,
}: {
  about: ApiError['fields'];
  onAnswer: (answer: Upload['answers']) => void;
}): ReactNode {
  const [sheet, setSheet] = useState('');
  function chooseSheet(event: SubmitEvent): void {
    event.preventDefault();
    onAnswer({ sheet });
  }
  if (about.dateOrder) {
    return (
      <Actions>
        <Button $look="outline" onClick={() => onAnswer({ dateOrder: 'day-first' })}>
          Day first (31/01)
        </Button>
        <Button $look="outline" onClick={() => onAnswer({ dateOrder: 'month-first' })}>
          Month first (01/31)
        </Button>
      </Actions>
    );
  }
  return (
    about.sheet && (
      <Stack as="form" onSubmit={chooseSheet}>
        <TextField
          label="The sheet's name"
          required
          value={sheet}
          onChange={({ target }) => setSheet(target.value)}
        />
        <Button type="submit" $look="outline">
          Read this sheet
        </Button>
      </Stack>
    )
  );
}

export function ImportDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { run, isBusy, error } = useAction();
  const [upload, setUpload] = useState<Upload>();
  const [outcome, setOutcome] = useState<{ report: ImportReport; isPreview: boolean }>();
  const count = outcome ? outcome.report.added + outcome.report.merged : 0;
  const rows = `${inFigures(count)} ${count === 1 ? 'row' : 'rows'}`;

  async function preview(next: Upload): Promise<void> {
    setUpload(next);
    setOutcome({ report: await send(next, true), isPreview: true });
  }

  async function choose(file: File | undefined): Promise<void> {
    setOutcome(undefined);
    if (!file) return;
    if (file.size > IMPORT_LIMITS.bytes) throw new ApiError(413, IMPORT_TOO_LARGE);
    // A copy, so that what is imported is what was previewed, even if the file is saved again meanwhile.
    await preview({ file: new Blob([await file.arrayBuffer()]), answers: {} });
  }

  async function store(chosen: Upload): Promise<void> {
    setOutcome({ report: await send(chosen, false), isPreview: false });
  }

  return (
    <Wide id={useId()} title="Import leads" open onOpenChange={onClose}>
      <Stack>
        <TextField
          label="A CSV or XLSX file"
          hint="It needs a column of names, and one of phones or emails. You see a preview first, and nobody is notified."
          type="file"
          accept=".csv,.tsv,.txt,.xlsx,.xls"
          disabled={isBusy}
          // Otherwise choosing the same file again, once it is mended, would not count as a change.
          onClick={({ currentTarget }) => (currentTarget.value = '')}
          onChange={({ target }) => run(() => choose(target.files?.[0]))}
        />
        {error && <Notice tone="error">{error.message}</Notice>}
        {error && upload && (
          <Question
            about={error.fields}
            onAnswer={(answer) =>
              run(() => preview({ ...upload, answers: { ...upload.answers, ...answer } }))
            }
          />
        )}
        {isBusy && (
          <Notice tone="info">
            {outcome ? 'Importing' : 'Reading the file'}... A long list can take a minute.
          </Notice>
        )}
        {outcome && upload && (
          <>
            {!isBusy && !error && (
              <Notice tone={outcome.isPreview ? 'info' : 'success'}>
                {outcome.isPreview ? 'This is a preview. Nothing is stored yet.' : `Imported ${rows}.`}
              </Notice>
            )}
            <Report {...outcome} />
            <Actions>
              {outcome.isPreview && count > 0 && (
                <Button disabled={isBusy} onClick={() => run(() => store(upload))}>
                  Import {rows}
                </Button>
              )}
              <Button $look="outline" disabled={isBusy} onClick={onClose}>
                {outcome.isPreview ? 'Cancel' : 'Done'}
              </Button>
            </Actions>
          </>
        )}
      </Stack>
    </Wide>
  );
}
