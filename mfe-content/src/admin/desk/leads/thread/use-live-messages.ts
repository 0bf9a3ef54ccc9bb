import { useEffect } from 'react';
import { readAgain, useRead } from '../../../shared/api/queries';
import { useIsConnected } from '../../messages/whatsapp/use-is-connected';

const STAMP_MS = 800;
const SHOWING_MESSAGES = [
  'GET /api/leads',
  'GET /api/leads/{id}',
  'GET /api/leads/{id}/messages',
  'GET /api/leads/{id}/whatsapp',
] as const;

/** Reads the desk again as soon as a message comes, or one of the open lead's is delivered, read or fails. */
export function useLiveMessages(leadId?: number): void {
  const enabled = useIsConnected();
  const stamp = useRead('GET /api/messages/stamp', { query: { leadId }, everyMs: STAMP_MS, enabled }).data
    ?.stamp;
  useEffect(() => {
    if (!stamp) return;
    for (const route of SHOWING_MESSAGES) void readAgain(route);
  }, [stamp]);
}
