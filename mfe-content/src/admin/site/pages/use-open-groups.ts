import { useState } from 'react';

const LAST_EDITED = 'parkota-last-edited';

export const noteEdited = (id: string): void => sessionStorage.setItem(LAST_EDITED, id);

interface OpenGroups {
  /** The page whose editor was open last. The list keeps it in sight. */
  lastEdited: string | null;
  isOpen: (group: Group) => boolean;
  toggle: (group: Group) => void;
}

interface Group {
  title: string;
  items: { id: string }[];
}

/** Groups begin folded on a phone and open on a wide screen. A choice outlasts a visit to an editor. */
export function useOpenGroups(key = 'parkota-open-groups'): OpenGroups {
  const [chosen, setChosen] = useState<Record<string, boolean>>(() =>
    JSON.parse(sessionStorage.getItem(key) ?? '{}'),
  );
  const [isWide] = useState(() => matchMedia('(min-width: 768px)').matches);
  const [lastEdited] = useState(() => sessionStorage.getItem(LAST_EDITED));
  const isOpen = ({ title, items }: Group): boolean =>
    chosen[title] ?? (isWide || items.some(({ id }) => id === lastEdited));
  function toggle(group: Group): void {
    const next = { ...chosen, [group.title]: !isOpen(group) };
    sessionStorage.setItem(key, JSON.stringify(next));
    setChosen(next);
  }
  return { lastEdited, isOpen, toggle };
}
