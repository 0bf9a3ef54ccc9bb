import type { LeadMessage, ThreadPage, WhatsappChat } from '@parkota/api-contract';
import type { ApiError } from '@parkota/api-contract/client';
import { useInfiniteQuery } from '@tanstack/react-query';
import { call } from '../../../shared/api/call';
import { queries, useRead } from '../../../shared/api/queries';
import { useConnection } from '../../messages/whatsapp/use-is-connected';
import { POLL_MS } from '../parts';

const FIRST_PAGE = 30;
const EARLIER_PAGE = 200;

export interface LeadThread {
  /** Those that are loaded, oldest first. */
  messages: LeadMessage[];
  /** Missing when all are loaded. */
  showEarlier?: () => void;
  /** Missing while no number is connected. */
  chat?: WhatsappChat;
  /** The API has said that no number is connected. */
  isDisconnected: boolean;
  /** There is more to it than enquiries and our own mails, which the history shows well enough. */
  isChat: boolean;
  isLoading: boolean;
  error: ApiError | null;
}

const isOfChat = ({ direction, channel, status }: LeadMessage): boolean =>
  direction === 'in' || (channel === 'whatsapp' && status !== 'opened');

export function useThread(id: number): LeadThread {
  const connection = useConnection();
  const isConnected = connection?.isConnected ?? false;
  const params = { id };
  const chat = useRead('GET /api/leads/{id}/whatsapp', {
    params,
    everyMs: POLL_MS,
    enabled: isConnected,
  }).data;
  const query = useInfiniteQuery<ThreadPage, ApiError, LeadMessage[], unknown[], string | undefined>(
    {
      queryKey: ['GET /api/leads/{id}/messages', { params }],
      queryFn: ({ pageParam: cursor, signal }) =>
        call('GET /api/leads/{id}/messages', {
          params,
          query: { cursor, limit: cursor ? EARLIER_PAGE : FIRST_PAGE },
          signal,
        }),
      initialPageParam: undefined,
      getNextPageParam: ({ next }) => next,
      select: ({ pages }) => [...pages].reverse().flatMap(({ items }) => items),
      // Once earlier pages are open, each reading takes them all in, so it waits for news.
      refetchInterval: ({ state }) => (state.data?.pages.length ?? 0) <= 1 && POLL_MS,
      refetchOnWindowFocus: true,
    },
    queries,
  );
  const { data: messages = [], hasNextPage, fetchNextPage, isFetched, error } = query;
  return {
    messages,
    showEarlier: hasNextPage ? () => void fetchNextPage() : undefined,
    chat: isConnected && chat?.isConnected ? chat : undefined,
    isDisconnected: connection?.isConnected === false || chat?.isConnected === false,
    isChat: hasNextPage || messages.some(isOfChat) || Boolean(isConnected && chat?.windowEndsAt),
    isLoading: !isFetched,
    error,
  };
}
