import type { Role } from '@parkota/api-contract';
import { useLocation } from 'react-router-dom';
import { useRead } from '../api/queries';
import { entryAt, menuFor, type MenuEntry } from './menu';

const REFRESH_MS = 60_000;

export interface ShownMenu {
  entries: MenuEntry[];
  current: MenuEntry | undefined;
}

/** What this person may open and this site has a use for. */
export function useMenu(role: Role): ShownMenu {
  const { pathname, search } = useLocation();
  const own = useRead('GET /api/desk/mine', { enabled: role === 'editor' }).data;
  const needs = useRead('GET /api/menu', { enabled: role !== 'editor', everyMs: REFRESH_MS }).data;
  const current = entryAt(pathname, search);
  const entries = menuFor(role, own?.seesResults).filter(
    (entry) => entry === current || (entry.shownIf?.some((need) => needs?.[need]) ?? true),
  );
  return { entries, current };
}
