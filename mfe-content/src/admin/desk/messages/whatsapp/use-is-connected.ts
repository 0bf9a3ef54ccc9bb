import { useRead } from '../../../shared/api/queries';

/** Until a number is connected, all that needs Meta's Cloud API stays out of sight. */
export function useIsConnected(): boolean {
  return useRead('GET /api/whatsapp', { everyMs: 60_000 }).data?.isConnected ?? false;
}
