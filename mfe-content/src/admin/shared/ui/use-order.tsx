import { Notice, visuallyHidden } from '@parkota/kit';
import { useRef, useState, type ReactNode } from 'react';
import styled from 'styled-components';
import { asApiError } from '../api/call';
import { readAgain } from '../api/queries';

const Announcement = styled.p`
  ${visuallyHidden}
`;

interface Order<Item> {
  items: Item[];
  move: (from: number, to: number) => void;
  /** Why a move failed, or else for screen readers where it led. */
  news: ReactNode;
}

/** A move shows at once. Moves are saved one after another, so that quick presses are neither lost nor swapped. */
export function useOrder<Item extends { id: number | string }>(
  stored: Item[],
  save: (ids: Item['id'][]) => Promise<unknown>,
): Order<Item> {
  const [moved, setMoved] = useState<{ from: string; ids: Item['id'][]; to: number }>();
  const [failure, setFailure] = useState<string>();
  const saving = useRef<Promise<unknown>>(Promise.resolve());
  const storedOrder = stored.map(({ id }) => id).join();
  if (moved && moved.from !== storedOrder) setMoved(undefined);
  const items =
    moved?.from === storedOrder ? moved.ids.flatMap((id) => stored.filter((item) => item.id === id)) : stored;

  function fail(error: unknown): void {
    setMoved(undefined);
    setFailure(asApiError(error).message);
    void readAgain();
  }

  function move(from: number, to: number): void {
    const ids = items.map(({ id }) => id);
    ids.splice(to, 0, ...ids.splice(from, 1));
    setMoved({ from: storedOrder, ids, to });
    setFailure(undefined);
    saving.current = saving.current.then(() => save(ids)).catch(fail);
  }

  const news = (
    <>
      {failure && <Notice tone="error">{failure}</Notice>}
      <Announcement aria-live="polite">
        {moved && `It is now ${moved.to + 1} of ${items.length}.`}
      </Announcement>
    </>
  );
  return { items, move, news };
}
