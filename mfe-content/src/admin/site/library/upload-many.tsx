import { FILE_RULES, MB } from '@parkota/api-contract/rules/uploads';
import { Button, Notice, Stack } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { counted } from '../../shared/ui/words';
import { DropZone } from '../../shared/upload/drop-zone';
import { ProgressBar } from '../../shared/upload/progress-bar';
import { useUploadQueue, type Queued } from './use-upload-queue';

const LIMITS = `Pictures of up to ${FILE_RULES.picture.maxBytes / MB}MB; PDFs and videos of up to ${FILE_RULES.library.maxBytes / MB}MB`;

const Lines = styled.ul`
  max-height: 200px;
  margin: 4px 0;
  padding-left: 20px;
  overflow-y: auto;
  overflow-wrap: anywhere;
`;

export function UploadMany(): ReactNode {
  const { queue, share, add } = useUploadQueue();
  const that = (wanted: Queued['state']): Queued[] => queue.filter(({ state }) => state === wanted);
  const [waiting, added, duplicates, failed] = [
    that('waiting'),
    that('added'),
    that('duplicate'),
    that('failed'),
  ];
  const done = queue.length - waiting.length;
  const lost = failed.filter(({ canRetry }) => canRetry).map(({ file }) => file);
  return (
    <Stack $gap={10}>
      <DropZone
        multiple
        aria-label="Upload files"
        rule={FILE_RULES.library}
        words="Click to upload files, or drag them here"
        takes={LIMITS}
        onFiles={add}
      />
      {waiting.length > 0 && (
        <ProgressBar
          share={(done + share) / queue.length}
          words={`Uploading ${done + 1} of ${queue.length}. Please stay on this page.`}
        />
      )}
      {waiting.length === 0 && added.length > 0 && (
        <Notice tone="success">{counted(added.length, 'file')} added.</Notice>
      )}
      {duplicates.length > 0 && (
        <Notice tone="info">
          Already in the library:
          <Lines tabIndex={0}>
            {duplicates.map(({ file, note }, place) => (
              <li key={place}>{file.name === note ? note : `${file.name}, as ${note}`}</li>
            ))}
          </Lines>
        </Notice>
      )}
      {failed.length > 0 && (
        <Notice tone="error">
          {counted(failed.length, 'file')} could not be added:
          <Lines tabIndex={0}>
            {failed.map(({ file, note }, place) => (
              <li key={place}>
                <b>{file.name}</b>: {note}
              </li>
            ))}
          </Lines>
          {waiting.length === 0 && lost.length > 0 && (
            <Button $look="quiet" onClick={() => add(lost)}>
              Try again
            </Button>
          )}
        </Notice>
      )}
    </Stack>
  );
}
