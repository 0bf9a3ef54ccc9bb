import type { Answer, Given, ReadRoute } from '@parkota/api-contract/calls';
import { readAnswer, type ApiError } from '@parkota/api-contract/client';
import { hashKey, keepPreviousData, QueryClient, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { keptKey } from '../../../session/kept';
import { send, type Parts } from './send';

export type Query<Data> = UseQueryResult<Data, ApiError>;

/** A query's key is its route, then its `params` and `query`. */
export const queries = new QueryClient({
  defaultOptions: {
    queries: {
      // Nothing outlives its screen: an editor must not open on old words.
      gcTime: 0,
      // Another person's login replaces a screen at once, and the new one would find the old one's answers.
      queryKeyHashFn: (key) => keptKey(hashKey(key)),
      retry: false,
      networkMode: 'always',
      placeholderData: keepPreviousData,
    },
    mutations: { gcTime: 0, networkMode: 'always' },
  },
});
queries.mount();

/** One route, or all that is on the screen. Invalidating alone would keep a first read that set out before the change. */
export function readAgain(route?: ReadRoute): Promise<void> {
  const queryKey = route ? [route] : [];
  void queries.cancelQueries({
    queryKey,
    type: 'active',
    predicate: ({ state }) => state.data === undefined,
  });
  return queries.invalidateQueries({ queryKey });
}

interface ReadOptions {
  /** Reads again so often while the tab is in view, and when it comes back into view. */
  everyMs?: number;
  enabled?: boolean;
  /** Reads of one address share their answer, unless their owners differ. */
  owner?: string;
}

/** Reads a route, and again after every action. The last answer stays while a newer one loads. */
export function useRead<Name extends ReadRoute>(
  route: Name,
  ...given: Given<Name, ReadOptions>
): Query<Answer<Name>>;
export function useRead(route: ReadRoute, given: Parts & ReadOptions = {}): Query<unknown> {
  const { everyMs, enabled, owner, ...parts } = given;
  return useQuery<unknown, ApiError>(
    {
      queryKey: owner ? [route, parts, owner] : [route, parts],
      queryFn: async ({ signal }) => readAnswer(await send(route, { ...parts, signal })),
      enabled,
      refetchInterval: everyMs,
      refetchOnWindowFocus: everyMs !== undefined,
    },
    queries,
  );
}
