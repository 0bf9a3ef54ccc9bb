// The editors' controls on public pages. They are fetched only for someone who is logged in.
import { WRITERS } from '@parkota/api-contract/rules/publishing';
import { hasStaffHint } from '@parkota/api-contract/rules/staff';
import { useHydrated, useSite } from '@parkota/kit';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import type { ItemControlsProps, ToolbarProps } from '../admin/site/writing/public-controls';
import { useIsAllowed } from '../session/session';

const controls = (): Promise<typeof import('../admin/site/writing/public-controls')> =>
  import('../admin/site/writing/public-controls');
const Toolbar = lazy(async () => ({ default: (await controls()).Toolbar }));
const ItemControls = lazy(async () => ({ default: (await controls()).ItemControls }));

function ForWriters({ children }: { children: ReactNode }): ReactNode {
  const { adminUrl } = useSite();
  const isHinted = useHydrated() && hasStaffHint(document.cookie);
  const isAllowed = useIsAllowed(WRITERS);
  return (adminUrl ? isHinted : isAllowed) && <Suspense>{children}</Suspense>;
}

export function StaffToolbar(props: ToolbarProps): ReactNode {
  return (
    <ForWriters>
      <Toolbar {...props} />
    </ForWriters>
  );
}

export function StaffControls(props: ItemControlsProps): ReactNode {
  return (
    <ForWriters>
      <ItemControls {...props} />
    </ForWriters>
  );
}

/** Takes a deleted item out of a list at once, and keeps it out until the list is loaded anew. */
export function useRemaining<Item extends { id: number }>(
  items: Item[] | null,
): [Item[], (id: number) => void] {
  const [deleted, setDeleted] = useState<Item[]>([]);
  const listed = items ?? [];
  return [
    listed.filter((item) => !deleted.includes(item)),
    (id) => setDeleted([...deleted, ...listed.filter((item) => item.id === id)]),
  ];
}
