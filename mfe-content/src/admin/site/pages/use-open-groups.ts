import { useState } from 'react';

const KEY = 'parkota-open-groups';

/** Groups begin folded on a phone and open on a wide screen. A choice outlasts a visit to an editor. */
export function useOpenGroups(): { isOpen: (title: string) => boolean; toggle: (title: string) => void } {
  const [chosen, setChosen] = useState<Record<string, boolean>>(() =>
    JSON.parse(sessionStorage.getItem(KEY) ?? '{}'),
  );
  const [isWide] = useState(() => matchMedia('(min-width: 768px)').matches);
  const isOpen = (title: string): boolean => chosen[title] ?? isWide;
  function toggle(title: string): void {
    const next = { ...chosen, [title]: !isOpen(title) };
    sessionStorage.setItem(KEY, JSON.stringify(next));
    setChosen(next);
  }
  return { isOpen, toggle };
}
