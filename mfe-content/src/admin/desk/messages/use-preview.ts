import type { FilledMessage } from '@parkota/api-contract';
import type { ApiError } from '@parkota/api-contract/client';
import { useQuery } from '@tanstack/react-query';
import { call } from '../../shared/api/call';
import { queries, type Query } from '../../shared/api/queries';
import type { BilingualWords } from './words-fields';

/** As many as one call writes to. */
export const MOST_AT_ONCE = 200;

export type Way = 'email' | 'whatsapp';

export interface Message extends BilingualWords {
  isOffer: boolean;
}

export async function preview(ids: number[], channel: Way, message: Message): Promise<FilledMessage[]> {
  const filled: FilledMessage[] = [];
  for (let from = 0; from < ids.length; from += MOST_AT_ONCE) {
    const body = { ...message, channel, ids: ids.slice(from, from + MOST_AT_ONCE) };
    filled.push(...(await call('POST /api/leads/messages/preview', { body })).items);
  }
  return filled;
}

/** Read once, and not after every action: the list must hold still while someone steps through it. */
export function usePreview(ids: number[], channel: Way, message: Message): Query<FilledMessage[]> {
  return useQuery<FilledMessage[], ApiError>(
    {
      queryKey: ['preview', ids, channel, message],
      queryFn: () => preview(ids, channel, message),
      staleTime: 'static',
      placeholderData: undefined,
    },
    queries,
  );
}
