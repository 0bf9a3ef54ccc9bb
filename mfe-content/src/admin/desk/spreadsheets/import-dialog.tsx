import type { ImportRun } from '@parkota/api-contract';
import { IMPORT_LIMITS, IMPORT_TOO_LARGE } from '@parkota/api-contract/rules/spreadsheets';
import { Dialog, Notice, Stack, TextField } from '@parkota/kit';
import { useId, useRef, useState, type ReactNode } from 'react';
import styled from 'styled-components';
import { FilePreview } from './file-preview';
import { RecentImports } from './recent-imports';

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

const UNREADABLE = 'The file could not be opened. Close it in other programs, and choose it again.';

export function ImportDialog({ imports, onClose }: { imports: ImportRun[]; onClose: () => void }): ReactNode {
  const [{ file, fault }, setChosen] = useState<{ file?: File; fault?: string }>({});
  const input = useRef<HTMLInputElement>(null);

  async function choose(chosen: File | undefined): Promise<void> {
    if (!chosen) return;
    if (chosen.size > IMPORT_LIMITS.bytes) return setChosen({ fault: IMPORT_TOO_LARGE });
    // A copy, so that what is imported is what was previewed, even if the file is saved again meanwhile.
    const content = await chosen.arrayBuffer().catch(() => undefined);
    setChosen(content ? { file: new File([content], chosen.name) } : { fault: UNREADABLE });
  }

  function startOver(): void {
    setChosen({});
    if (input.current) input.current.value = '';
    input.current?.focus();
  }

  return (
    <Wide id={useId()} title="Import leads" open onOpenChange={onClose}>
      <Stack>
        <TextField
          ref={input}
          label="A CSV or XLSX file"
          hint="With names, and phones or emails. It may have fees too. You see a preview first, and nobody is notified."
          type="file"
          accept=".csv,.tsv,.txt,.xlsx,.xls"
          // Otherwise choosing the same file again, once it is mended, would not count as a change.
          onClick={({ currentTarget }) => (currentTarget.value = '')}
          onChange={({ target }) => void choose(target.files?.[0])}
        />
        {fault && <Notice tone="error">{fault}</Notice>}
        {file ? (
          <FilePreview key={file.lastModified} file={file} onDone={startOver} />
        ) : (
          <RecentImports imports={imports} />
        )}
      </Stack>
    </Wide>
  );
}
