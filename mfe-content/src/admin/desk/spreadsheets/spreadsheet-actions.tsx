import type { ImportRun } from '@parkota/api-contract';
import { Button, Icon } from '@parkota/kit';
import { FileDown, FileUp } from 'lucide';
import { useEffect, useState, type ReactNode } from 'react';
import { readAgain, useRead } from '../../shared/api/queries';
import { ExportDialog } from './export-dialog';
import { ImportDialog } from './import-dialog';
import { isUnderWay } from './recent-imports';

const PROGRESS_EVERY_MS = 500;

/** Follows an import that is under way, and reads the screen again when it ends. */
function useImports(enabled: boolean): ImportRun[] {
  const imports = useRead('GET /api/imports', { enabled }).data?.items ?? [];
  const isWaiting = imports.some(isUnderWay);
  useRead('GET /api/imports', { enabled: isWaiting, everyMs: PROGRESS_EVERY_MS });
  useEffect(() => (isWaiting ? () => void readAgain() : undefined), [isWaiting]);
  return imports;
}

export function SpreadsheetActions(): ReactNode {
  const [shown, setShown] = useState<'import' | 'export'>();
  const close = (): void => setShown(undefined);
  const own = useRead('GET /api/desk/mine').data;
  const imports = useImports(own?.seesAllLeads === true);
  const running = imports.find(({ state }) => state === 'running');
  return (
    <>
      {own?.seesAllLeads && (
        <Button $look="quiet" onClick={() => setShown('import')}>
          <Icon icon={FileUp} />
          {running
            ? `Importing, ${Math.floor((100 * running.rowsDone) / Math.max(running.rows, 1))}%`
            : 'Import'}
        </Button>
      )}
      {own?.mayExport && (
        <Button $look="quiet" onClick={() => setShown('export')}>
          <Icon icon={FileDown} />
          Export
        </Button>
      )}
      {shown === 'import' && <ImportDialog imports={imports} onClose={close} />}
      {shown === 'export' && <ExportDialog onClose={close} />}
    </>
  );
}
