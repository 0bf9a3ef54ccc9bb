import type { DeployAnswer } from '@parkota/api-contract';

export function liveWords(
  { section, version, changed, share, endedTrial, unreadable = [] }: DeployAnswer,
  url: string,
): string {
  if (share) {
    return [
      `${section} ${version} ${changed ? 'now goes' : 'already goes'} to ${share}% of the visitors of ${url}.`,
      `Compare it with\n  parkota releases ${section}`,
      `Give it to everyone with\n  parkota promote ${section} ${version}`,
      `End the trial with\n  parkota rollback ${section}`,
    ].join('\n');
  }
  if (endedTrial)
    return `The trial of ${endedTrial} has ended. Everyone gets ${section} ${version} at ${url}.`;
  if (unreadable.length > 0) {
    return `${section} ${version} is live at ${url}.\nIt cannot read these documents, so they are kept for a later release and the owner is told: ${unreadable.join(', ')}.`;
  }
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
