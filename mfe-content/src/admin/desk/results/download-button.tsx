import { guardFormula } from '@parkota/api-contract/rules/formula-guard';
import { Icon } from '@parkota/kit';
import { Download } from 'lucide';
import type { ReactNode } from 'react';
import { saveFile } from '../../shared/api/download';
import { TextButton } from '../../shared/ui/parts';

export type Cell = string | number | null;

const toField = (cell: Cell): string =>
  typeof cell === 'string' ? `"${guardFormula(cell).replaceAll('"', '""')}"` : String(cell ?? '');

/** Saves a table as CSV. The first row is the headings. */
export function DownloadButton({ title, rows }: { title: string; rows: Cell[][] }): ReactNode {
  function save(): void {
    const lines = rows.map((cells) => `${cells.map(toField).join()}\r\n`);
    // Without the byte-order mark, Excel reads a Hindi name as Latin letters.
    saveFile(
      new Blob(['\uFEFF', ...lines], { type: 'text/csv' }),
      `${title.toLowerCase().replaceAll(' ', '-')}.csv`,
    );
  }
  return (
    <TextButton aria-label={`Download: ${title}`} onClick={save}>
      <Icon icon={Download} size={18} /> Download
    </TextButton>
  );
}
