import { useHost } from '@parkota/contract/host';

/** Makes this tab show what was just saved. The save has succeeded, so a failure here is not reported as one. */
export function useSiteRefresh(): () => Promise<void> {
  const { refresh } = useHost();
  return () => refresh().catch(() => {});
}
