import type { PublicLists, PublicSite } from '@parkota/api-contract';
import type { Site } from '@parkota/contract';
import { useHost } from '@parkota/contract/host';

// Neither contract imports the other. Here the API's shapes fill the two that the section contract leaves open.
declare module '@parkota/contract' {
  interface Site extends PublicSite {}
  interface SiteLists extends PublicLists {}
}

export function useSite(): Site {
  return useHost().site;
}

/** Where the page that began at `path` is today, or null if the owner has hidden it. For links written in code. */
export function usePath(path: string): string | null {
  const changed = useSite().changedPaths?.[path];
  return changed === undefined ? path : changed;
}
