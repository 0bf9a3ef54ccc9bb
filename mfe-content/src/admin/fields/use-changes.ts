import { useState } from 'react';
import { keptKey } from '../../session/kept';

export interface Changes<Values> {
  /** The stored values, with the changes over them. */
  values: Values;
  /** Only what differs from the stored values. */
  changes: Partial<Values>;
  hasChanges: boolean;
  set: (values: Values) => void;
  forget: () => void;
}

function recall<Values>(key: string): Partial<Values> {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? '{}');
  } catch {
    return {};
  }
}

function remember(key: string, changes: object): void {
  try {
    sessionStorage.setItem(key, JSON.stringify(changes));
  } catch {
    // The form works without storage; it only cannot outlive its page.
  }
}

/** What has been typed and not yet saved. The tab keeps it under `name`, through a reload or a new login. */
export function useChanges<Values extends object>(name: string, stored: Values): Changes<Values> {
  const key = keptKey(name);
  const [changes, setChanges] = useState(() => recall<Values>(key));

  function set(values: Values): void {
    const next: Partial<Values> = {};
    for (const field in values) {
      if (JSON.stringify(values[field]) !== JSON.stringify(stored[field])) next[field] = values[field];
    }
    remember(key, next);
    setChanges(next);
  }

  const hasChanges = Object.keys(changes).length > 0;
  return { values: { ...stored, ...changes }, changes, hasChanges, set, forget: () => set(stored) };
}
