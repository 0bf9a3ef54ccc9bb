import type { Answer, Given, ReadRoute } from '@parkota/api-contract/calls';
import { readAnswer, type ApiError } from '@parkota/api-contract/client';
import { keepPreviousData, QueryClient, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { send, type Parts } from './send';

export type Query<Data> = UseQueryResult<Data, ApiError>;

/** A query's key is its route, then its `params` and `query`. */
export const queries = new QueryClient({
  defaultOptions: {
    // Nothing outlives its screen: an editor must not open on old words, nor the next person on this one's.
    queries: { gcTime: 0, retry: false, networkMode: 'always', placeholderData: keepPreviousData },
    mutations: { gcTime: 0, networkMode: 'always' },
  },
});
queries.mount();

interface ReadOptions {
  /** Reads again so often while the tab is in view, and when it comes back into view. */
  everyMs?: number;
  enabled?: boolean;
}

/** Reads a route, and again after every action. The last answer stays while a newer one loads. */
export function useRead<Name extends ReadRoute>(
  route: Name,
  ...given: Given<Name, ReadOptions>
): Query<Answer<Name>>;
export function useRead(route: ReadRoute, given: Parts & ReadOptions = {}): Query<unknown> {
  const { everyMs, enabled, ...parts } = given;
  return useQuery<unknown, ApiError>(
    {
      queryKey: [route, parts],
      queryFn: async ({ signal }) => readAnswer(await send(route, { ...parts, signal })),
      enabled,
      refetchInterval: everyMs,
      refetchOnWindowFocus: everyMs !== undefined,
    },
    queries,
  );
}
