import { useState } from 'react';
import { onThisEntry, recall, remember } from './tab-storage';
import { useHydrated } from './use-hydrated';

/** Like `useState`, but Back and a reload find the value again. `name` is unique on its page; the value is plain data. */
export function useKept<Value>(name: string, initial: Value): [Value, (value: Value) => void] {
  const [value, setValue] = useState(() =>
    typeof window === 'undefined' ? initial : (recall<Value>(onThisEntry(name)) ?? initial),
  );
  function change(next: Value): void {
    remember(onThisEntry(name), next);
    setValue(next);
  }
  return [useHydrated() ? value : initial, change];
}
