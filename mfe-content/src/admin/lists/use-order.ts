import type { ListName } from '@parkota/api-contract';
import { useRef, useState } from 'react';
import { asApiError, call } from '../api/call';
import { queries } from '../api/queries';

interface Order<Item> {
  items: Item[];
  move: (from: number, to: number) => void;
  failure: string | undefined;
}

/** A move shows at once. Moves are saved one after another, so that quick presses are neither lost nor swapped. */
export function useOrder<Item extends { id: number }>(name: ListName, stored: Item[]): Order<Item> {
  const [moved, setMoved] = useState<{ from: Item[]; items: Item[] }>();
  const [failure, setFailure] = useState<string>();
  const saving = useRef<Promise<unknown>>(undefined);
  const items = moved?.from === stored ? moved.items : stored;

  async function save(ids: number[], earlier: Promise<unknown> | undefined): Promise<void> {
    await earlier;
    try {
      await call('PUT /api/lists/{list}/order', { params: { list: name }, body: { ids } });
    } catch (error) {
      setMoved(undefined);
      setFailure(asApiError(error).message);
      void queries.invalidateQueries();
    }
  }

  function move(from: number, to: number): void {
    const next = [...items];
    next.splice(to, 0, ...next.splice(from, 1));
    setMoved({ from: stored, items: next });
    setFailure(undefined);
    saving.current = save(
      next.map(({ id }) => id),
      saving.current,
    );
  }
  return { items, move, failure };
}
