import { useSite } from '@parkota/kit';

/** Whether the kit's `Figures` has anything to show. */
export function useHasFigures(): boolean {
  const { students, clients, placement, labs } = useSite().figures;
  return Boolean(students || clients || placement || labs);
}
