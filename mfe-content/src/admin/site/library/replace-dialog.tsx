import type { LibraryFile } from '@parkota/api-contract';
import { ApiError } from '@parkota/api-contract/client';
import { ruleOfKind } from '@parkota/api-contract/rules/uploads';
import { useState, type ReactNode } from 'react';
import { call } from '../../shared/api/call';
import { FormDialog } from '../../shared/ui/form-dialog';
import { counted } from '../../shared/ui/words';
import { FileField } from '../../shared/upload/file-field';
import { ProgressBar } from '../../shared/upload/progress-bar';

interface ReplaceDialogProps {
  file: LibraryFile;
  onDone: (file: LibraryFile) => void;
  onClose: () => void;
}

export function ReplaceDialog({
  file: { key, kind, usedIn },
  onDone,
  onClose,
}: ReplaceDialogProps): ReactNode {
  const [chosen, setChosen] = useState<File | null>(null);
  const [share, setShare] = useState<number>();
  const rule = ruleOfKind(kind);
  const where = usedIn.length > 0 ? `This changes ${counted(usedIn.length, 'place')} at once. ` : '';

  async function replace(): Promise<void> {
    if (!chosen) throw new ApiError(400, rule.wrongKind);
    const body = new FormData();
    body.append('file', chosen);
    const sending = call('PUT /api/media/{key}', { params: { key }, body, onProgress: setShare });
    onDone(await sending.finally(() => setShare(undefined)));
  }

  return (
    <FormDialog title="Replace this file" action="Replace everywhere" onSubmit={replace} onClose={onClose}>
      {(faults) => (
        <>
          <p>{where}Links that were shared will lead to the new file, and the old one is deleted.</p>
          <FileField label="New file" rule={rule} file={chosen} onChange={setChosen} error={faults.file} />
          {share !== undefined && <ProgressBar share={share} />}
        </>
      )}
    </FormDialog>
  );
}
