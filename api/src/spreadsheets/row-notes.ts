const MOST_NAMED = 10;

/** For each thing that there is to say, how many rows it holds for, and the first of them. */
export type RowNotes = Record<string, { count: number; rows: number[] }>;

export function noteRow(notes: RowNotes, text: string, row: number): void {
  const note = (notes[text] ??= { count: 0, rows: [] });
  note.count++;
  if (note.rows.length < MOST_NAMED || row < Number(note.rows.at(-1)))
    note.rows = [...note.rows, row].toSorted((a, b) => a - b).slice(0, MOST_NAMED);
}

export const countOf = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

const inList = new Intl.ListFormat('en-GB');

/** "Rows 3, 7 and 9: …", in the order of their first rows. */
export function writeNotes(notes: RowNotes): string[] {
  return Object.entries(notes)
    .toSorted(
      ([a, first], [b, second]) => Number(first.rows[0]) - Number(second.rows[0]) || a.localeCompare(b),
    )
    .map(([text, { count, rows }]) => {
      const more = count > rows.length ? [`${(count - rows.length).toLocaleString('en')} more`] : [];
      return `${count === 1 ? 'Row' : 'Rows'} ${inList.format([...rows.map(String), ...more])}: ${text}`;
    });
}
