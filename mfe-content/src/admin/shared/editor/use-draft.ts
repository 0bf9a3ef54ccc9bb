import type { ApiError } from '@parkota/api-contract/client';
import { useEffect, useEffectEvent, useState } from 'react';
import { asApiError } from '../api/call';
import type { Editing, Write } from './editing';

const PAUSE_MS = 300;
const RETRY_MS = 5000;

interface Draft {
  /** Why the last changes are not in the draft. */
  failure: ApiError | undefined;
  /** Saves it now. Resolves to whether the draft then holds all that the form does. */
  flush: () => Promise<boolean>;
}

/** Saves what is typed as a draft, at each pause. Only its preview shows that. */
export function useDraft<Stored>(editing: Editing<Stored>, writeDraft: Write<Stored>): Draft {
  const { data, conflicts, isChanged } = editing.state;
  const [failure, setFailure] = useState<ApiError>();

  async function flush(): Promise<boolean> {
    try {
      await editing.save(writeDraft, { onlyChanges: true });
      setFailure(undefined);
      return true;
    } catch (error) {
      setFailure(asApiError(error));
      return false;
    }
  }

  const save = useEffectEvent(() => void flush());
  useEffect(() => {
    if (!isChanged || conflicts.length > 0) return undefined;
    const timer = setTimeout(save, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [data, conflicts.length, isChanged]);
  useEffect(() => {
    const timer =
      failure && (failure.status === 0 || failure.status >= 500) ? setTimeout(save, RETRY_MS) : undefined;
    return () => clearTimeout(timer);
  }, [failure]);

  return { failure: isChanged ? failure : undefined, flush };
}
