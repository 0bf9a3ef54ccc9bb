import type { DocumentItem } from '@parkota/api-contract';
import { DAYS_IN_BIN } from '@parkota/api-contract/rules/publishing';
import { Button, Icon, IconButton, Notice, Stack } from '@parkota/kit';
import { Trash2 } from 'lucide';
import { useState, type ReactNode } from 'react';
import { call } from '../../shared/api/call';
import { useRead } from '../../shared/api/queries';
import { useAction } from '../../shared/api/use-action';
import { Hint } from '../../shared/form/notes';
import { Confirm } from '../../shared/ui/confirm';
import { Rows } from './page-group';

export function Bin(): ReactNode {
  const items = useRead('GET /api/documents', { query: { bin: 'true' } }).data?.items ?? [];
  const { run, error } = useAction();
  const [doomed, setDoomed] = useState<DocumentItem>();
  if (items.length === 0) return null;
  return (
    <Stack as="section" $gap={8} aria-label="Bin">
      <h2>Bin</h2>
      <Hint>What you delete waits here for {DAYS_IN_BIN} days.</Hint>
      {error && <Notice tone="error">{error.message}</Notice>}
      <Rows>
        {items.map((item) => (
          <li key={item.id}>
            <div>
              <b>{item.title}</b> <small>{item.path}</small>
            </div>
            <Button
              $look="quiet"
              onClick={() => run(() => call('POST /api/documents/{id}/restore', { params: { id: item.id } }))}
            >
              Restore
            </Button>
            <IconButton aria-label={`Delete for good: ${item.title}`} onClick={() => setDoomed(item)}>
              <Icon icon={Trash2} />
            </IconButton>
          </li>
        ))}
      </Rows>
      {doomed && (
        <Confirm
          title="Delete it for good?"
          action="Delete for good"
          onConfirm={() => call('DELETE /api/documents/bin/{id}', { params: { id: doomed.id } })}
          onClose={() => setDoomed(undefined)}
        >
          <b>{doomed.title}</b> will be gone, with its versions. This cannot be undone.
        </Confirm>
      )}
    </Stack>
  );
}
