import { Button, Icon } from '@parkota/kit';
import { FileDown, FileUp } from 'lucide';
import { useState, type ReactNode } from 'react';
import { ExportDialog } from './export-dialog';
import { ImportDialog } from './import-dialog';

export function SpreadsheetActions(): ReactNode {
  const [shown, setShown] = useState<'import' | 'export'>();
  const close = (): void => setShown(undefined);
  return (
    <>
      <Button $look="quiet" onClick={() => setShown('import')}>
        <Icon icon={FileUp} />
        Import
      </Button>
      <Button $look="quiet" onClick={() => setShown('export')}>
        <Icon icon={FileDown} />
        Export
      </Button>
      {shown === 'import' && <ImportDialog onClose={close} />}
      {shown === 'export' && <ExportDialog onClose={close} />}
    </>
  );
}
