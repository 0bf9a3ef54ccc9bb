import { MARKDOWN_LIMITS } from '@parkota/api-contract/rules/publishing';
import { invalid } from '../../platform/http/errors';
import { findAll, tag, textIn, type Html, type Tag } from './html';
import type { Notes } from './notes';

const LONGEST_REPEATED = 200;
const EMPTY = tag('td', []);

const cellsOf = ({ children }: Tag): Tag[] => findAll(children, /^t[dh]$/);
const spanOf = (typed: string | undefined): number => Math.max(1, Number.parseInt(typed ?? '', 10) || 1);
const isFilled = ({ children }: Tag): boolean =>
  textIn(children).trim() !== '' || findAll(children, /^img$/).length > 0;

/** Each cell in every place that it covers. */
function gridOf(rows: Tag[]): Tag[][] {
  const grid: Tag[][] = rows.map(() => []);
  for (const [top, row] of rows.entries()) {
    let left = 0;
    for (const cell of cellsOf(row)) {
      while (grid[top]?.[left]) left++;
      const { rowspan, colspan } = cell.attributes;
      const right = left + spanOf(colspan);
      if (right * rows.length > MARKDOWN_LIMITS.cells)
        throw invalid({
          content: `A table may have at most ${MARKDOWN_LIMITS.cells.toLocaleString('en')} cells.`,
        });
      for (const covered of grid.slice(top, rowspan === '0' ? undefined : top + spanOf(rowspan)))
        for (let column = left; column < right; column++) covered[column] ??= cell;
      left = right;
    }
  }
  return grid;
}

/** Markdown has only plain tables, in which every row has a cell for each column. */
export function tidyTable({ children, attributes }: Tag, notes: Notes): Html[] {
  const caption = findAll(children, /^caption$/);
  const groups = [/^thead$/, /^tbody$/, /^tfoot$/].flatMap((name) =>
    children.filter((child): child is Tag => typeof child !== 'string' && name.test(child.name)),
  );
  const rows = groups.map((group) => findAll(group.children, /^tr$/));
  const cells = rows.flat().flatMap(cellsOf);
  if (cells.length < 2 || findAll(cells, /^(table|pre)$/).length > 0) {
    if (cells.length > 1) notes.add('A table that held code or other tables is now one cell below another.');
    return [...caption, ...cells.map((cell) => tag('div', cell.children))];
  }

  const grid = rows.flatMap(gridOf);
  // A cell may claim more columns than the table has.
  const starts = grid.flatMap((row) =>
    row.flatMap((cell, column) => (cell === row[column - 1] ? [] : column)),
  );
  const columns = [...new Set(starts)].toSorted((a, b) => a - b);
  const placed = new Set<Tag>();
  const plain = grid.map((row) => {
    const isTitle = columns.every((column) => row[column] === row[0]);
    return columns.map((column) => {
      const cell = row[column] ?? EMPTY;
      if (!placed.has(cell)) placed.add(cell);
      else if (isTitle || textIn(cell.children).length > LONGEST_REPEATED) return EMPTY;
      else if (isFilled(cell))
        notes.add('A merged cell of a table is now repeated in each row and column that it covered.');
      return cell;
    });
  });
  const filled = plain.filter((row) => row.some(isFilled));
  // A title across the top would take the place of the columns' headings.
  const [first = [], ...others] = filled;
  const hasTitle =
    columns.length > 1 && others.length > 0 && spanOf(first[0]?.attributes.colspan) >= columns.length;
  const title = hasTitle ? [tag('p', [tag('strong', first[0]?.children ?? [])])] : [];
  const kept = (hasTitle ? others : filled).map((row) => tag('tr', row));
  return [...caption, ...title, tag('table', kept, attributes)];
}
