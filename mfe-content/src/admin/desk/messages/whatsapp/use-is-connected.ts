import { useRead } from '../../../shared/api/queries';

/** Undefined until the API has answered. */
export function useConnection(): { isConnected: boolean } | undefined {
  return useRead('GET /api/whatsapp', { everyMs: 60_000 }).data;
}

/** Until a number is connected, all that needs Meta's Cloud API stays out of sight. */
export function useIsConnected(): boolean {
  return useConnection()?.isConnected ?? false;
}
