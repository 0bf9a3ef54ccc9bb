import type { WordpressReport } from '@parkota/api-contract';
import { ApiError } from '@parkota/api-contract/client';
import { WRITERS } from '@parkota/api-contract/rules/publishing';
import { WORDPRESS_FILES } from '@parkota/api-contract/rules/wordpress';
import { Actions, Button, ButtonLink, Notice, Stack, TextField } from '@parkota/kit';
import { useRef, useState, type ReactNode } from 'react';
import styled from 'styled-components';
import { call } from '../../shared/api/call';
import { useRead } from '../../shared/api/queries';
import { useAction } from '../../shared/api/use-action';
import { defineAdminPage } from '../../shared/frame/define-admin';
import { Screen } from '../../shared/ui/screen';
import { ProgressBar } from '../../shared/upload/progress-bar';
import { ImportReport, summaryOf } from './import-report';
import { WaitingPages } from './waiting-pages';

const Column = styled(Stack)`
  max-width: 760px;
`;

const STEPS = { reading: 'Reading the export', storing: 'Going through the posts and pages' };

function WordpressImport(): ReactNode {
  const { run, isBusy, error } = useAction();
  const form = useRef<HTMLFormElement>(null);
  const [sent, setSent] = useState(0);
  const [outcome, setOutcome] = useState<{ report: WordpressReport; isPreview: boolean }>();
  // Also after a reload or a lost answer: the server goes on with an import that it has begun.
  const progress = useRead('GET /api/posts/import/progress', { everyMs: isBusy ? 500 : 3000 }).data;
  const step = progress?.step ?? 'none';

  function send(isPreview: boolean): void {
    const body = new FormData(form.current ?? undefined);
    run(async () => {
      for (const [name, { maxBytes, tooLarge }] of Object.entries(WORDPRESS_FILES)) {
        const file = body.get(name);
        if (file instanceof File && file.size > maxBytes)
          throw new ApiError(413, tooLarge, { [name]: tooLarge });
      }
      const query = { dryRun: String(isPreview) };
      setOutcome({
        report: await call('POST /api/posts/import', { query, body, onProgress: setSent }),
        isPreview,
      });
    });
  }

  const input = { type: 'file', disabled: isBusy, onChange: () => setOutcome(undefined) };
  const { report, isPreview } = outcome ?? {};
  const hasWork = report && report.added + report.completed + report.redirects > 0;
  return (
    <Screen
      title="Import from WordPress"
      lede="Posts keep their dates, authors and tags, and their old links keep working. Pages arrive as drafts. You see a preview first."
    >
      <Column>
        <Stack
          as="form"
          ref={form}
          onSubmit={(event) => {
            event.preventDefault();
            send(true);
          }}
        >
          <TextField
            {...input}
            name="file"
            label="WordPress export"
            hint="In WordPress: Tools, Export, All content, Download Export File."
            accept=".xml,text/xml"
            required
            error={error?.fields.file}
          />
          <TextField
            {...input}
            name="uploads"
            label="Pictures (optional)"
            hint="A ZIP of the folder wp-content/uploads, from your host’s file manager."
            accept=".zip,application/zip"
            error={error?.fields.uploads}
          />
          {!outcome && (
            <Actions>
              <Button type="submit" disabled={isBusy}>
                Preview
              </Button>
            </Actions>
          )}
        </Stack>
        {progress && step !== 'none' ? (
          <ProgressBar
            share={progress.done / (progress.total || 1)}
            words={`${STEPS[step]}: ${progress.done} of ${progress.total}`}
          />
        ) : (
          isBusy && <ProgressBar share={sent} />
        )}
        {error && !error.fields.file && !error.fields.uploads && (
          <Notice tone="error">{error.message} Importing again adds nothing twice.</Notice>
        )}
        {report && !isBusy && (
          <>
            <Notice tone={isPreview ? 'info' : 'success'}>
              {isPreview
                ? `This is a preview, and nothing is stored yet. It would add ${summaryOf(report)}.`
                : `Imported ${summaryOf(report)}.`}
            </Notice>
            <Actions>
              {isPreview && hasWork && <Button onClick={() => send(false)}>Import</Button>}
              {!isPreview && <ButtonLink href="/admin/blog">See the posts</ButtonLink>}
            </Actions>
          </>
        )}
        {!isPreview && <WaitingPages />}
        {report && !isBusy && <ImportReport report={report} />}
      </Column>
    </Screen>
  );
}

export const page = defineAdminPage({
  title: 'Import from WordPress',
  roles: WRITERS,
  Component: WordpressImport,
});
