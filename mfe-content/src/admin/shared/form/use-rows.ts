import { isData, keyOfRow, ROW_KEY } from '@parkota/contract/documents';
import { useState } from 'react';
import { useField } from './form-context';
import { asList } from './schema';

interface Row {
  /** Stays with the row when it moves, and with it the focus, what is open and an upload under way. */
  key: number;
  value: unknown;
}

interface Rows {
  rows: Row[];
  insert: (at: number, value: unknown) => void;
  move: (from: number, to: number) => void;
  remove: (at: number) => void;
}

export function useRows(path: string, holdsGroups: boolean): Rows {
  const { value, set } = useField(path);
  const [{ keys, spare }, setKeys] = useState<{ keys: number[]; spare: number }>({ keys: [], spare: 0 });
  const values = asList(value);
  const rows = values.map((item, at) => ({ key: keys[at] ?? spare + at, value: item }));

  function show(next: Row[]): void {
    setKeys({ keys: next.map(({ key }) => key), spare: spare + values.length + 1 });
    set(next.map((row) => row.value));
  }

  function spliced(from: Row[], at: number, count: number, ...added: Row[]): Row[] {
    return [...from.slice(0, at), ...added, ...from.slice(at + count)];
  }

  /** A copy is a new row. One that is put back is the row that it was. */
  function withOwnKey(item: unknown): unknown {
    const key = keyOfRow(item);
    if (!holdsGroups || !isData(item) || (key && !values.some((row) => keyOfRow(row) === key))) return item;
    return { ...item, [ROW_KEY]: crypto.getRandomValues(new Uint32Array(1))[0]?.toString(36) };
  }

  return {
    rows,
    insert: (at, item) => show(spliced(rows, at, 0, { key: spare + values.length, value: withOwnKey(item) })),
    move: (from, to) => show(spliced(spliced(rows, from, 1), to, 0, ...rows.slice(from, from + 1))),
    remove: (at) => show(spliced(rows, at, 1)),
  };
}
