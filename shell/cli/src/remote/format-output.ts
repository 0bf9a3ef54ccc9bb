import type { DeployAnswer } from '@parkota/api-contract';

export function liveWords({ section, version, changed }: DeployAnswer, url: string): string {
  return changed
    ? `${section} ${version} is live at ${url}.`
    : `${section} ${version} was live already. Nothing has changed.`;
}

export function timeWords(moment: string): string {
  return `${moment.slice(0, 16).replace('T', ' ')} UTC`;
}

export function columns(rows: string[][]): string {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widthOf(column)))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}
