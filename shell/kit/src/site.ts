import type { PublicLists, PublicSite } from '@parkota/api-contract';
import type { Site } from '@parkota/contract';
import { useHost } from '@parkota/contract/host';
import { whatsappLink } from './text/links';

// Neither contract imports the other. Here the API's shapes fill the two that the section contract leaves open.
declare module '@parkota/contract' {
  interface Site extends PublicSite {}
  interface SiteLists extends PublicLists {}
}

export function useSite(): Site {
  return useHost().site;
}

/** Opens a chat with the site's own number, with the owner's opening sentence about the page that has this title. */
export function useChatLink(title: string): string {
  const { site, greeting } = useHost();
  return whatsappLink(site.whatsapp, greeting.split('{page}').join(title));
}

/** Where the page that began at `path` is today, in this page's language if it can be, or null if it is hidden. */
export function usePath(path: string): string | null {
  const changed = useSite().changedPaths?.[path];
  return changed === undefined ? path : changed;
}
