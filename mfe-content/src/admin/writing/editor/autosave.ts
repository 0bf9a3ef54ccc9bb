import { keptKey } from '../../../session/kept';
import type { Files, Values } from './spec';

/** Changes that are not yet saved. */
export interface Unsaved {
  values: Values;
  files: Files;
  /** The version that they were made to, so that a save days later still cannot pass over a newer one. */
  version?: number;
  /** This editor has said when it goes on the site, and has not merely left that as it was. */
  hasChosenStatus?: boolean;
  /** The names of files that were chosen, and that a reload has dropped. */
  lostFiles?: string[];
}

// Changes are kept in three places. Memory alone can hold the chosen files, on the way to the login page and back.
// sessionStorage keeps two tabs on one item apart through a reload. localStorage outlives the tab.
const inMemory = new Map<string, Unsaved[]>();

export function recallUnsaved(name: string): Unsaved[] {
  const key = keptKey(name);
  try {
    const kept: Unsaved[] = JSON.parse(sessionStorage.getItem(key) ?? localStorage.getItem(key) ?? '[]');
    return inMemory.get(key) ?? kept.filter(({ values }) => typeof values === 'object');
  } catch {
    return inMemory.get(key) ?? [];
  }
}

function withoutFiles(unsaved: Unsaved): Unsaved {
  const lostFiles = Object.values(unsaved.files).flatMap((file) => file?.name ?? []);
  return { ...unsaved, files: {}, lostFiles };
}

/** False when the browser's storage is full: the changes then last only until a reload. */
export function keepUnsaved(name: string, sets: Unsaved[]): boolean {
  inMemory.set(keptKey(name), sets);
  const text = JSON.stringify(sets.map(withoutFiles));
  try {
    for (const storage of [sessionStorage, localStorage]) storage.setItem(keptKey(name), text);
    return true;
  } catch {
    return false;
  }
}

export function forgetUnsaved(name: string): void {
  inMemory.delete(keptKey(name));
  for (const storage of [sessionStorage, localStorage]) storage.removeItem(keptKey(name));
}
