import type { Item } from '@parkota/api-contract';
import type { ApiError } from '@parkota/api-contract/client';
import { useQuery } from '@tanstack/react-query';
import { queries, type Query } from '../../api/queries';
import type { EditorSpec } from './spec';

export function useStored<Stored extends Item>(
  spec: EditorSpec<Stored>,
  id: string,
  purpose: string,
): Query<Stored> {
  return useQuery<Stored, ApiError>(
    { queryKey: [spec.kind, id, purpose], queryFn: () => spec.read(id), refetchOnWindowFocus: false },
    queries,
  );
}
