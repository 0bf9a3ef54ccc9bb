import { useEffect, useLayoutEffect, useState, useSyncExternalStore } from 'react';
import { Editing, type EditState, type Subject } from './editing';

/** Both arguments are read once: give the component a `key` for each thing that it edits. */
export function useEditing<Stored>(
  subject: Subject<Stored>,
  stored: Stored,
): [Editing<Stored>, EditState<Stored>] {
  const [editing] = useState(() => new Editing(subject, stored));
  useLayoutEffect(() => editing.open(), [editing]);
  useEffect(() => {
    const leave = (): void => editing.leave();
    addEventListener('pagehide', leave);
    return () => removeEventListener('pagehide', leave);
  }, [editing]);
  return [editing, useSyncExternalStore(editing.subscribe, () => editing.state)];
}
