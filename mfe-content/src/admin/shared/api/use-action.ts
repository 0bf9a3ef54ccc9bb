import type { ApiError } from '@parkota/api-contract/client';
import { useMutation } from '@tanstack/react-query';
import { useRef } from 'react';
import { asApiError } from './call';
import { queries, readAgain } from './queries';

type Work = () => Promise<unknown>;

export interface Action {
  /** Does nothing while an earlier run is under way. What `work` throws becomes `error`. */
  run: (work: Work) => void;
  isBusy: boolean;
  error: ApiError | undefined;
}

/** The state of a save, a delete or any other write. When it ends, all that is on the screen is read again. */
export function useAction(): Action {
  // A double tap comes before the render that would tell of the first.
  const isRunning = useRef(false);
  const { mutate, isPending, error } = useMutation<unknown, ApiError, Work>(
    {
      mutationFn: (work) => work().catch((cause: unknown) => Promise.reject(asApiError(cause))),
      onSettled() {
        isRunning.current = false;
        // First let the screen that the work has left go: what it showed may be gone.
        setTimeout(() => void readAgain());
      },
    },
    queries,
  );

  function run(work: Work): void {
    if (isRunning.current) return;
    isRunning.current = true;
    mutate(work);
  }
  return { run, isBusy: isPending, error: error ?? undefined };
}
