import type { SheetFormat } from '@parkota/api-contract';
import { Actions, Button, Dialog, Notice, Stack } from '@parkota/kit';
import { useId, type ReactNode } from 'react';
import { download } from '../../shared/api/download';
import { useAction } from '../../shared/api/use-action';
import { useInboxAddress } from '../leads/url-state';
import { VIEWS } from '../leads/words';

export function ExportDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { view, filters } = useInboxAddress();
  const { run, isBusy, error } = useAction();
  const save = (format: SheetFormat): void =>
    run(() =>
      download('GET /api/leads/export', { query: { ...filters, format, dates: 'cells' } }).then(onClose),
    );

  return (
    <Dialog id={useId()} title="Export leads" open onOpenChange={onClose}>
      <Stack>
        <p>
          Exports the view <b>{VIEWS.find(({ name }) => name === view)?.label}</b>
          {Object.keys(filters).length > 1 && ', with your search and filters'}, a row for each enquiry. The
          file holds personal details, so the export is noted in the audit log.
        </p>
        {error && <Notice tone="error">{error.message}</Notice>}
        {isBusy && <Notice tone="info">Preparing the file...</Notice>}
        <Actions>
          <Button disabled={isBusy} onClick={() => save('xlsx')}>
            Excel (XLSX)
          </Button>
          <Button $look="outline" disabled={isBusy} onClick={() => save('csv')}>
            CSV
          </Button>
        </Actions>
      </Stack>
    </Dialog>
  );
}
